"""Sets of cases: `cases`, `sheet` and `scramble`."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, TypedDict, Unpack

from gambol import _native
from gambol._errors import invalid
from gambol._input import spelled
from gambol._native import Alg, say
from gambol._result import Record, Result
from gambol.cube._positions import Generators, Position, as_text, generators
from gambol.cube._results import Detail, Form, Metric, Notation, ScrambleResult

SetName = Literal["f2l", "oll", "pll", "coll", "cmll", "ell", "zbll", "1lll"]


class Case(Record):
    """One case of a set. It may be given wherever a position is."""

    _stands_for: ClassVar = {"position": "facelets", "moves": "scramble"}

    name: str
    facelets: str
    """The 54 stickers of one of its positions."""
    scramble: str
    """Moves that make that of a solved cube."""


class SheetCase(Case, Result):
    """A case with its words, or why it has none."""

    _parts: ClassVar = {"details": Detail}

    label: str | None
    note: str | None
    pattern: str | None
    """Its stickers, with `?` for each that the goal does not look at."""
    length: int | None
    """The length of its shortest words."""
    solutions: list[str]
    """Its words, with their free turns of U in brackets."""
    details: list[Detail]
    help: str | None


class SheetResult(Result):
    """Words for many cases. Unless it is `solved`, only `finished` of them were finished."""

    _parts: ClassVar = {"cases": SheetCase}

    set: str | None
    goal: str | None
    moves: str
    metric: str
    finished: int
    cases: list[SheetCase]
    html: str
    """The page to print."""
    csv: str
    """A row for each word."""

    def __init__(self, reply: Mapping[str, Any]) -> None:
        super().__init__(reply)
        # As attributes alone, so that the result prints and compares as its JSON does.
        self.html, self.csv = self.pop("html", ""), self.pop("csv", "")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it to a file that ends in `.html` or `.csv`, whole or not at all."""
        _native.save_sheet(self.html, self.csv, path)


class SheetOptions(TypedDict, total=False):
    """The words that a sheet has. These are as in `solve`."""

    moves: Generators | None
    metric: Metric | None
    goal: str | None
    """By default the set's own."""
    keep: str | None
    orient: str | None
    alike: str | None
    ignore: str | None
    neutral: bool
    auf: bool
    """A turn of U before and after is free, unless this is `False`."""
    all: bool
    extra: int | None
    best: int | None
    sort: Literal["length", "fingers"] | None
    max_length: int | None
    memory: str | None
    time: float | None
    """Seconds for the whole sheet."""
    form: Form | None
    face_order: str | None
    niss: bool
    notation: Notation


def cases(set: SetName, *, notation: Notation = "latin") -> list[Case]:
    """The cases of a set, without the solved one.

    >>> [case.name for case in cases("pll")][:4]
    ['Aa', 'Ab', 'E', 'F']
    """
    return [*map(Case, _native.ask("cube cases", {"set": set, "notation": notation})["cases"])]


def sheet(
    cases: SetName | Mapping[str, Position] | Iterable[Position] | os.PathLike[str],
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **options: Unpack[SheetOptions],
) -> SheetResult:
    """Find words for a set's cases, or for your own: positions, those by name, or a list's `Path`.

    >>> sheet({"Sune": "R U2 R' U' R U' R'"}, moves="R U").cases[0].solutions
    ["R U R' U R U2 R'"]
    """
    fields: dict[str, Any] = {**options, "moves": generators(options.get("moves"))}

    def own(position: object, name: object) -> dict[str, Any]:
        text = as_text(position, options, "form")
        return {"position": text, "name": None if name is None else str(name)}

    if isinstance(cases, os.PathLike):
        fields |= {"list": _native.read_text(cases, encoding), "column": spelled(column, "column")}
    elif column is not None:
        raise invalid("bad_arguments", say("python-column"))
    elif isinstance(cases, str):
        fields["set"] = cases
    elif isinstance(cases, Record | Alg) or not isinstance(cases, Iterable):
        raise invalid("bad_arguments", say("python-no-list"))
    elif isinstance(cases, Mapping):
        fields["cases"] = [own(position, name) for name, position in cases.items()]
    else:
        fields["cases"] = [
            own(it, it.get("name") if isinstance(it, Record) else None) for it in cases
        ]
    return SheetResult(_native.ask("cube sheet", fields | {"documents": True}, threads))


def scramble(
    *,
    set: SetName | Literal["corners", "edges", "fmc"] | None = None,
    moves: Generators | None = None,
    seed: int | None = None,
    count: int | None = None,
    notation: Notation = "latin",
    threads: int | None = None,
) -> ScrambleResult:
    """Scramble to a uniformly random position. With `count`, `scrambles` lists that many.

    With a `set`, each of its cases is as likely as any other. With `moves`, so is each position of
    their group, and the scramble has only those moves.

    >>> scramble(seed=1).facelets == scramble(seed=1).facelets
    True
    >>> scramble(set="pll").facelets[:9]
    'UUUUUUUUU'
    """
    fields = {"set": set, "moves": generators(moves), "seed": seed, "count": count}
    return ScrambleResult(_native.ask("cube scramble", fields | {"notation": notation}, threads))
