"""What the commands return."""

import os
from decimal import Decimal
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from gambol import _native
from gambol._errors import InputError, invalid
from gambol._native import say

Status = Literal["solved", "ok", "impossible", "wrong", "invalid", "gave_up", "error"]

# Python may be set to refuse conversions of more digits than this. `Decimal` has no such limit.
_MAX_DIGITS = 640


def _whole(digits: str) -> int:
    return int(digits if len(digits) <= _MAX_DIGITS else Decimal(digits))


def _shown(value: object) -> str:
    return str(Decimal(value)) if type(value) is int else repr(value)


def counted(reply: dict[str, Any], *names: str) -> dict[str, Any]:
    """A reply whose named fields, which JSON holds as digits or lists of them, are `int`s."""
    for name in names:
        if (value := reply.get(name)) is not None:
            reply[name] = _whole(value) if isinstance(value, str) else [*map(_whole, value)]
    return reply


class Record(dict[str, Any]):
    """A JSON object whose fields are also attributes. One that it lacks is `None`."""

    _parts: ClassVar[dict[str, type["Record"]]] = {}
    """The classes of the fields that are objects, or lists of objects."""
    _stands_for: ClassVar[dict[str, str]] = {}
    """The field that is taken when it is given as a position, as moves, as a square and so on."""

    # Hidden from type checkers, so that they know a misspelt field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            value = self.get(name)
            if value is None:
                if name not in self and name not in self._declared():
                    raise AttributeError(f"{type(self).__name__} has no field {name!r}")
                return None
            if (part := self._parts.get(name)) is None:
                return value
            return [part(item) for item in value] if isinstance(value, list) else part(value)

    @classmethod
    def _declared(cls) -> set[str]:
        declared = (getattr(base, "__annotations__", {}) for base in cls.__mro__)
        return {name for names in declared for name in names if not name.startswith("_")}

    def _as(self, kind: str) -> Any:
        """What it holds of a `kind` of input."""
        value = self.get(self._stands_for.get(kind, ""))
        if value is None:
            reason = say("python-holds-no", type=type(self).__name__, kind=kind)
            raise invalid("bad_arguments", f"{reason} {self.get('reason', '')}".strip())
        return value

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._declared()})

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={_shown(value)}" for name, value in self.items())
        return f"{type(self).__name__}({fields})"


class Result(Record):
    """A command's answer: the object that `--json` prints, with its fields as attributes."""

    status: Status
    """How the command ended. Only a batch has `invalid`, and only a table `error`."""
    code: str | None
    """Unless it is `solved` or `ok`, a stable word for why, such as `twisted_corner`."""
    reason: str | None
    """The same as a sentence for people."""
    line: int | None
    """In a batch from a file, the problem's line."""


def draw(picture: str, fields: dict[str, Any]) -> str:
    """One of the library's pictures, as SVG."""
    return str(_native.ask(f"{picture}.svg", fields))


class Drawn(Result):
    """A result with a picture, which Jupyter shows."""

    def _draw(self) -> str | None:
        raise NotImplementedError

    def svg(self) -> str:
        """Its picture as SVG. Raises `InputError` if there is none, or if it is too large."""
        picture = None if self.status == "invalid" else self._draw()
        if picture is None:
            raise invalid("no_picture", say("python-no-picture", reason=self.reason))
        return picture

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write its picture to a file that ends in `.svg` or `.png`."""
        _native.save_picture(self.svg(), path)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except InputError:
            return None
