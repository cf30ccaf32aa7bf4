"""Positions and moves, in all the ways in which they may be given."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from gambol import _native
from gambol._errors import invalid
from gambol._input import Line, Problem, ask_lines, ask_many, listed, spelled, written
from gambol._native import Alg, Cube, say
from gambol._result import Record
from gambol.cube._results import ScrambleResult


class Array(Protocol):
    """An array of numpy, or of any library like it."""

    def tolist(self) -> Any:
        """Its numbers in nested lists."""


Scan = Sequence[Any] | Mapping[Any, Any] | Array
"""A camera's 54 colours: triples or `"#rrggbb"`, in a list, face by face, or keyed from 1."""

Position = str | Cube | Alg | Record | Scan
"""Text in any form, a cube, the moves that make it, a result about it, or a scan."""

Moves = str | Alg | Record
"""Text in either alphabet, an algorithm, or a result that has moves."""

Generators = str | Iterable[Moves]
"""Moves such as `"R U M2"`, or a collection of moves and words. An `Alg` is its single moves."""

Positions = Iterable[Position] | ScrambleResult | os.PathLike[str]
"""A collection of positions, a scramble with a `count`, or the `Path` of a list."""


def _plain(value: Any) -> Any:
    """Arrays and their numbers as the lists and numbers of JSON."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return value


def _is_scan(value: object) -> bool:
    """Whether it is a collection that begins with a number or with a colour."""
    if isinstance(value, str | bytes | Alg | Record):
        return False
    first = plain = _plain(value)
    while isinstance(first, list | dict) and first:
        first = next(iter(first.values() if isinstance(first, dict) else first))
    is_colour = isinstance(first, str) and (first.startswith(("#", "0x")) or len(plain) == 54)
    return first is not plain and (is_colour or isinstance(first, int | float))


def as_text(position: object, options: Mapping[str, Any], *for_text: str) -> str:
    """A position's text. The options that are `for_text` would misread that of a value."""
    if isinstance(position, str):
        return position
    if _is_scan(position):
        # Under its key it is a scan, however few or small its numbers are.
        return json.dumps({"rgb": _plain(position)}, default=str)
    for name in (*for_text, "face_order", "niss"):
        if options.get(name):
            reason = say("python-only-for-text", name=name, type=type(position).__name__)
            raise invalid("bad_arguments", reason)
    if isinstance(position, Cube):
        return position.facelets
    return position._position() if isinstance(position, Alg) else written(position, "position")


def moves_as_text(moves: Moves, options: Mapping[str, Any]) -> str:
    """The text of an algorithm."""
    return as_text(moves if isinstance(moves, str) else Alg(moves), options, "form")


def generators(moves: Generators | None) -> str | None:
    """A list of moves as text, in which a word has brackets."""
    if moves is None or isinstance(moves, str):
        return moves
    algs = map(Alg, Alg(moves) if isinstance(moves, Record) else moves)
    return " ".join(str(alg) if len(alg) == 1 else f"({alg})" for alg in algs)


def fields_of(options: Mapping[str, Any], position: Position = "") -> dict[str, Any]:
    """A request about a position, with text for all of its values."""
    fields = {"position": as_text(position, options, "form"), **options}
    if fields.get("to") is not None:
        fields["to"] = as_text(fields["to"], options)
    if "moves" in fields:
        fields["moves"] = generators(fields["moves"])
    if isinstance(costs := fields.get("costs"), Mapping):
        fields["costs"] = " ".join(f"{move}={cost}" for move, cost in costs.items())
    return fields


def problems_of(
    positions: Iterable[Any], column: str | int | None, write: Callable[[Any], str]
) -> list[Problem]:
    """A collection of positions as text."""
    if column is not None:
        raise invalid("bad_arguments", say("python-column"))
    if isinstance(positions, ScrambleResult):
        positions = positions.scrambles or [positions]
    return listed(positions, write)


def lines_of(
    path: os.PathLike[str],
    options: Mapping[str, Any],
    column: str | int | None,
    encoding: str | None,
) -> list[Line]:
    """The cubes of a file, in any of the layouts of a list."""
    return _native.read_problems(path, encoding, {**options, "column": spelled(column, "column")})


def ask_each(
    command: str,
    options: Mapping[str, Any],
    positions: Positions,
    threads: int | None,
    encoding: str | None,
    column: str | int | None,
) -> list[dict[str, Any]]:
    """The answers to a batch of positions, in order."""
    is_rewrite = command == "cube rewrite"
    fields = {**options} if is_rewrite else fields_of(options)
    if isinstance(positions, os.PathLike):
        return ask_lines(command, fields, lines_of(positions, fields, column, encoding), threads)

    def write(it: Any) -> str:
        return moves_as_text(it, options) if is_rewrite else as_text(it, options, "form")

    return ask_many(command, fields, problems_of(positions, column, write), threads)
