"""The rolling die as a contest problem."""

import os
from pathlib import Path
from typing import Literal

from gambol import _native
from gambol._errors import fault
from gambol._input import Board, Text, sized
from gambol._result import Result

_ENOUGH = 1024
"""No valid test is nearly as long, so a first fault lies among these bytes."""


class PackageResult(Result):
    """What was written."""

    seed: int
    tests: int
    rolls: int
    """The most rolls that any test needs."""
    left_out: list[str]
    """The wrong solutions whose mistakes do no harm on this board."""
    files: list[str]
    note: str | None


class ValidateResult(Result):
    """A judgement on a test: `ok`, or `wrong` with the first fault."""

    column: int | None


def package(
    folder: str | os.PathLike[str],
    *,
    seed: int | None = None,
    board: Board | None = None,
    pay: Literal["bottom", "top"] = "bottom",
) -> PackageResult:
    """Write a whole problem in the Kattis package format into a new or empty folder."""
    fields = {"dir": os.fspath(folder), "seed": seed, "board": sized(board), "pay": pay}
    return PackageResult(_native.ask("roll package", fields))


def validate(test: Text, *, board: Board | None = None) -> ValidateResult:
    r"""Hold a test's text, or its file, to the statement byte for byte.

    >>> validate("e2 e2 0 8 1 2 1 1\n").code
    'same_squares'
    """
    if not isinstance(test, str):
        try:
            with Path(test).open("rb") as file:
                test = file.read(_ENOUGH).decode(errors="replace")
        except OSError as error:
            reason = _native.say("cannot-read", what=test, error=error.strerror)
            raise fault("cannot_read", reason) from error
    return ValidateResult(_native.ask("roll validate", {"input": test, "board": sized(board)}))
