"""Text that is given as it is or as a file, and batches of problems."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gambol import _native
from gambol._errors import invalid
from gambol._native import say
from gambol._result import Record

Text = str | os.PathLike[str]
"""A string is the text itself, and a `Path` is the file that holds it."""

Problem = str | dict[str, Any]
"""A problem's text, or the fields of the error in reading it."""

Line = tuple[int, Problem, str | None, int]
"""A line's number, its problem, the label that its table gives it, and the characters before it."""

Board = str | int | tuple[int, int]
"""`"8x6"` or `(8, 6)`, columns first, or `8` for a square board."""

Square = str | Sequence[int] | Record
"""`"e4"`; its column and rank from 1, `"5,4"` or `(5, 4)`; or a result that names a square."""


def text(source: Text | None, encoding: str | None) -> str | None:
    """The text of a string or a file."""
    return _native.read_text(source, encoding) if isinstance(source, os.PathLike) else source


def written(value: object, kind: str) -> str:
    """Text, or what a result holds of a `kind` of input."""
    if isinstance(value, Record):
        return str(value._as(kind))
    if isinstance(value, str):
        return value
    raise invalid("bad_arguments", say("python-wrong-type", kind=kind, type=type(value).__name__))


def spelled(value: object, kind: str = "square", between: str = ",") -> str | None:
    """A square, a step or a board, which may be given as a number, as several or as a result."""
    if isinstance(value, Record):
        value = value._as(kind)
    if value is None or isinstance(value, str):
        return value
    return between.join(map(str, value)) if isinstance(value, Iterable) else str(value)


def sized(board: Board | None) -> str | None:
    """A board's size as text."""
    return spelled(board, "board", "x")


def listed(problems: Iterable[Any], write: Callable[[Any], str]) -> list[Problem]:
    """A collection of problems, of which those that are not text go through `write`.

    An `invalid` result of another batch stays what it is.
    """
    # These are collections too, of letters, fields and moves, which nobody means.
    if isinstance(problems, str | Record | _native.Alg) or not isinstance(problems, Iterable):
        raise invalid("bad_arguments", say("python-no-list"))

    def other(it: object) -> Problem:
        return {**it} if isinstance(it, Record) and it.get("status") == "invalid" else write(it)

    return [it if isinstance(it, str) else other(it) for it in problems]


def ask_many(
    command: str,
    fields: dict[str, Any],
    problems: Sequence[Problem],
    threads: int | None,
    watch: Callable[[], object] | None = None,
) -> list[dict[str, Any]]:
    """The answers to a batch, in order. `watch` may raise to stop."""
    readable = [it for it in problems if isinstance(it, str)]
    answers = _native.ask(command, fields, threads, watch, problems=readable)
    if len(answers) == len(problems):
        return answers
    replies = iter(answers)
    return [next(replies) if isinstance(it, str) else it for it in problems]


def ask_lines(
    command: str,
    fields: dict[str, Any],
    lines: Sequence[Line],
    threads: int | None,
    watch: Callable[[], object] | None = None,
) -> list[dict[str, Any]]:
    """The answers to numbered lines, as the command line prints them."""
    replies = ask_many(command, fields, [line[1] for line in lines], threads, watch)
    answers = []
    for (number, _, label, indent), reply in zip(lines, replies, strict=True):
        if place := reply.get("place"):
            place["column"] += indent if place["line"] == 1 else 0
            place["line"] += number - 1
        answers.append({"line": number, **reply} | ({} if label is None else {"label": label}))
    return answers
