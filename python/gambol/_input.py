"""Text that is given as it is or as a file, and batches of problems."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from gambol import _native
from gambol._errors import invalid

Text = str | os.PathLike[str]
"""A string is the text itself, and a `Path` is the file that holds it."""

Problems = Iterable[str] | os.PathLike[str]
"""Problems as strings, or the `Path` of a file with one a line."""

Line = tuple[int, str | dict[str, Any]]
"""A line's number, and its problem or the fields of the error in reading it."""


def text(source: Text | None) -> str | None:
    """The text of a string or a file."""
    return _native.read_text(source) if isinstance(source, os.PathLike) else source


def spelled(value: str | int | None) -> str | None:
    """A size or a step, which may be given as a number."""
    return None if value is None else str(value)


def listed(problems: Iterable[str]) -> list[str]:
    """A collection of problems. A string is one too, of letters, which nobody means."""
    if isinstance(problems, str):
        raise invalid("bad_arguments", "Give a list of problems, or a file as a pathlib.Path.")
    return list(problems)


def ask_many(
    command: str, fields: dict[str, Any], problems: Problems, threads: int | None
) -> Iterable[tuple[object, dict[str, Any]]]:
    """Each problem of a batch with its answer, in order."""
    if isinstance(problems, os.PathLike):
        lines = _native.read_problems(problems)
        answers = ask_lines(command, fields, lines, threads)
        return zip((problem for _, problem in lines), answers, strict=True)
    given = listed(problems)
    return zip(given, _native.ask_many(command, fields, given, threads), strict=True)


def ask_lines(
    command: str, fields: dict[str, Any], lines: Sequence[Line], threads: int | None
) -> list[dict[str, Any]]:
    """The answers to numbered lines, as the command line prints them."""
    readable = [problem for _, problem in lines if isinstance(problem, str)]
    replies = iter(_native.ask_many(command, fields, readable, threads))
    answers = []
    for number, problem in lines:
        reply = next(replies) if isinstance(problem, str) else problem
        if "place" in reply:
            reply["place"]["line"] += number - 1
        answers.append({"line": number, **reply})
    return answers
