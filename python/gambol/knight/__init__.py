"""The knight's tour.

A board is `"8x6"` or `(8, 6)` (columns first) or `8`, and a square is `"e4"`, `"5,4"` or `(5, 4)`.
A map is the text of a map as a string, or its file as a `pathlib.Path`; it takes the place of the
board. `encoding` is that of the files.
"""

import os
from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from gambol import _native
from gambol._errors import invalid
from gambol._input import Board, Square, Text, sized, spelled, text
from gambol._result import Record, Result, counted
from gambol.knight._list import list
from gambol.knight._puzzle import Clues, PuzzleResult, puzzle, written_clues
from gambol.knight._survey import Surveyed, SurveyResult, Ties, survey, written_ties
from gambol.knight._tour import TourResult

__all__ = [
    "AtResult",
    "CheckResult",
    "CountResult",
    "PuzzleResult",
    "SurveyResult",
    "Surveyed",
    "TourResult",
    "at",
    "check",
    "count",
    "list",
    "puzzle",
    "survey",
    "tour",
]


class _OnBoard(Result):
    width: int
    height: int


class AtResult(_OnBoard):
    """A step of a tour and its square."""

    _stands_for: ClassVar = {"square": "square", "step": "step"}

    step: int | None
    """The step, from 1."""
    square: str | None


class CountResult(_OnBoard):
    """How many tours there are."""

    closed: bool
    directed: int | None
    undirected: int | None
    """Where no square is fixed: a tour and its reverse as one."""


class CheckResult(_OnBoard):
    """A judgement on a tour: `ok`, or `wrong` with the first wrong step."""

    _stands_for: ClassVar = AtResult._stands_for

    holes: int | None
    """How many of the board's cells are holes, if any are."""
    format: str
    closed: bool
    symmetry: Literal["half", "quarter"] | None
    """The least turn of the board that leaves the tour's line unchanged."""
    mirrored: bool | None
    """`True` if the line is its own mirror image."""
    row_sum: int | None
    """The sum of the steps in each row, if all have the same."""
    column_sum: int | None
    start: str | None
    end: str | None
    step: int | None
    """The first wrong step."""
    square: str | None
    """The square of that step."""


def _written(tour: str | Iterable[Any]) -> str:
    """Squares, move codes or rows of numbers as text. Each row or pair has its own line."""
    if isinstance(tour, str):
        return tour
    if isinstance(tour, TourResult) and tour.path is None:
        raise invalid("empty_tour", f"There is no tour. {tour.reason}")
    if isinstance(tour, Record):
        return _written(tour._as("path"))
    items = tour.tolist() if hasattr(tour, "tolist") else tour
    return "\n".join(spelled(item) or "" for item in items)


def _board_of(tour: object, fields: dict[str, Any]) -> dict[str, Any]:
    """A result of `tour` or `puzzle` brings its board, unless another is named."""
    if isinstance(tour, TourResult | PuzzleResult) and not fields["board"] and not fields["map"]:
        return {name: tour._request[name] for name in ("board", "map")}
    return {}


def tour(
    board: Board = "",
    *,
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
    map: Text | None = None,
    encoding: str | None = None,
    path: str | Iterable[Square] | TourResult | None = None,
    clues: Clues | None = None,
    symmetry: Literal["half", "quarter"] | None = None,
    uniform: bool = False,
    count: int | None = None,
    method: Literal["auto", "warnsdorff"] | None = None,
    ties: Ties | None = None,
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> TourResult:
    """Build a tour, or prove that there is none. `path` is a beginning to be completed.

    `clues` are steps that are given: text, a file, a puzzle, `{"e4": 12}`, or rows of numbers with
    0 for an empty square. `ties` is as for `survey`, and implies Warnsdorff's rule.

    >>> tour("8x8", start="e4", closed=True).grid.shape
    (8, 8)
    >>> tour("5x5", closed=True).status
    'impossible'
    """
    fields = {
        "board": sized(board),
        "start": spelled(start),
        "end": spelled(end),
        "closed": closed,
        "map": text(map, encoding),
        "path": None if path is None else _written(path),
        "clues": written_clues(clues, encoding),
        "symmetry": symmetry,
        "uniform": uniform,
        "count": count,
        "method": method,
        "ties": written_ties(ties),
        "seed": seed,
        "time": time,
    }
    fields |= _board_of(path, fields)
    fields |= _board_of(clues, fields)
    return TourResult._of(fields, *_native.tour(fields, threads))


def at(
    board: Board,
    *,
    step: int | str | AtResult | None = None,
    square: Square | None = None,
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
    seed: int | None = None,
) -> AtResult:
    """The square at a `step`, or the step at a `square`, in the tour that `tour` gives.

    It builds no tour, so a side may be as long as 10⁹.

    >>> at(10**9, step=1, start="c7").square
    'c7'
    """
    fields = {
        "board": sized(board),
        "step": spelled(step, "step"),
        "square": spelled(square),
        "start": spelled(start),
        "end": spelled(end),
        "closed": closed,
        "seed": seed,
    }
    return AtResult(counted(_native.ask("knight at", fields), "step"))


def count(
    board: Board = "",
    *,
    closed: bool = False,
    start: Square | None = None,
    end: Square | None = None,
    map: Text | None = None,
    encoding: str | None = None,
    memory: str | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> CountResult:
    """Count tours exactly, without listing them, in at most `memory`, such as `"2G"`.

    >>> count("5x5").directed
    1728
    """
    fields = {
        "board": sized(board),
        "closed": closed,
        "start": spelled(start),
        "end": spelled(end),
        "map": text(map, encoding),
        "memory": memory,
        "time": time,
    }
    return CountResult(
        counted(_native.ask("knight count", fields, threads), "directed", "undirected")
    )


def check(
    tour: Text | TourResult | Iterable[Any],
    *,
    board: Board | None = None,
    map: Text | None = None,
    encoding: str | None = None,
    closed: bool = False,
    format: Literal["grid", "path", "moves"] | None = None,
    start: Square | None = None,
) -> CheckResult:
    """Judge a tour: a grid of numbers, squares or move codes, as text or as a file's `Path`.

    Each may be a list or an array too. A result of `tour` is judged on its own board.

    >>> check(tour("6x6")).status
    'ok'
    """
    fields = {
        "board": sized(board),
        "map": text(map, encoding),
        "closed": closed,
        "format": format,
        "start": spelled(start),
    }
    if isinstance(tour, os.PathLike):
        reply = _native.check_tour_file(fields, tour, encoding)
    else:
        fields |= _board_of(tour, fields)
        reply = _native.ask("knight check", {"tour": _written(tour), **fields})
    return CheckResult(counted(reply, "step"))
