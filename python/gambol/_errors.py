"""Bad input and faults of the machine."""

from typing import Any

from gambol._native import say


class GambolError(Exception):
    """Why a command could not be carried out. Its text is the command line's message."""

    fields: dict[str, Any]
    """The object that the command line prints with `--json`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self.fields = fields

    @property
    def code(self) -> str:
        """A stable word for programs, such as `off_board`."""
        return str(self.fields["code"])

    @property
    def reason(self) -> str:
        """What is wrong, in a sentence."""
        return str(self.fields["reason"])

    def __str__(self) -> str:
        lines = [self.reason]
        if place := self.fields.get("place"):
            margin = f"{place['line']} | "
            lines.append(margin + place["before"] + place["text"] + place["after"])
            lines.append(" " * len(margin + place["before"]) + "^" * max(1, len(place["text"])))
        if "help" in self.fields:
            lines.append(self.fields["help"])
        if "suggestion" in self.fields:
            lines.append(say("cli-perhaps", input=self.fields["suggestion"]))
        return "\n".join(lines)


class InputError(GambolError, ValueError):
    """The input is malformed or past a limit: the status `invalid`."""


class MachineError(GambolError, OSError):
    """A file or table cannot be read or written, or an answer failed its check: `error`."""


def invalid(code: str, reason: str) -> InputError:
    """An error for bad input that never reaches the library."""
    return InputError({"status": "invalid", "code": code, "reason": reason})


def fault(code: str, reason: str) -> MachineError:
    """An error for a fault outside the library."""
    return MachineError({"status": "error", "code": code, "reason": reason})


# Tracebacks and pickles name the classes where users import them.
for _class in (GambolError, InputError, MachineError):
    _class.__module__ = "gambol"
