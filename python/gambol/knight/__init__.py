"""The knight's tour.

A board is `"8x6"` (columns first) or `8`, and a square is `"e4"` or `"5,4"`. A map is the text of
a map as a string, or its file as a `pathlib.Path`; it takes the place of the board.
"""

import os
from collections.abc import Iterable
from typing import Literal

from gambol import _native
from gambol._input import Text, spelled, text
from gambol._result import Result
from gambol.knight._tour import TourResult

__all__ = ["AtResult", "CheckResult", "CountResult", "TourResult", "at", "check", "count", "tour"]


class _OnBoard(Result):
    width: int
    height: int


class AtResult(_OnBoard):
    """A step of a tour and its square."""

    step: str | None
    """The step, from 1, in decimal."""
    square: str | None


class CountResult(_OnBoard):
    """How many tours there are, in decimal."""

    closed: bool
    directed: str | None
    undirected: str | None
    """Where no square is fixed: a tour and its reverse as one."""


class CheckResult(_OnBoard):
    """A judgement on a tour: `ok`, or `wrong` with the first wrong step."""

    format: str
    closed: bool
    start: str | None
    end: str | None
    step: str | None
    """The first wrong step, in decimal."""
    square: str | None
    """The square of that step."""


def _squares(squares: str | Iterable[str]) -> str:
    return squares if isinstance(squares, str) else " ".join(squares)


def tour(
    board: str | int = "",
    *,
    start: str | None = None,
    end: str | None = None,
    closed: bool = False,
    map: Text | None = None,
    path: str | Iterable[str] | None = None,
    method: Literal["auto", "warnsdorff"] = "auto",
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> TourResult:
    """Build a tour, or prove that there is none. `path` is a beginning to be completed.

    >>> tour("8x8", start="e4", closed=True).grid.shape
    (8, 8)
    >>> tour("5x5", closed=True).status
    'impossible'
    """
    fields = {
        "board": str(board),
        "start": start,
        "end": end,
        "closed": closed,
        "map": text(map),
        "path": None if path is None else _squares(path),
        "method": method,
        "seed": seed,
        "time": time,
    }
    return TourResult._of(fields, *_native.tour(fields, threads))


def at(
    board: str | int,
    *,
    step: int | str | None = None,
    square: str | None = None,
    start: str | None = None,
    end: str | None = None,
    closed: bool = False,
    seed: int | None = None,
) -> AtResult:
    """The square at a `step`, or the step at a `square`, in the tour that `tour` gives.

    It builds no tour, so a side may be as long as 10⁹.

    >>> at(10**9, step=1, start="c7").square
    'c7'
    """
    fields = {
        "board": str(board),
        "step": spelled(step),
        "square": square,
        "start": start,
        "end": end,
        "closed": closed,
        "seed": seed,
    }
    return AtResult(_native.ask("knight at", fields, None))


def count(
    board: str | int = "",
    *,
    closed: bool = False,
    start: str | None = None,
    end: str | None = None,
    map: Text | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> CountResult:
    """Count tours exactly, without listing them.

    >>> int(count("5x5").directed)
    1728
    """
    fields = {
        "board": str(board),
        "closed": closed,
        "start": start,
        "end": end,
        "map": text(map),
        "time": time,
    }
    return CountResult(_native.ask("knight count", fields, threads))


def check(
    tour: Text | Iterable[str],
    *,
    board: str | int | None = None,
    map: Text | None = None,
    closed: bool = False,
    format: Literal["grid", "path", "moves"] | None = None,
    start: str | None = None,
) -> CheckResult:
    """Judge a tour: a grid of numbers, squares or move codes, as text or as a file's `Path`.

    >>> check(tour("6x6").path).status
    'ok'
    """
    fields = {
        "board": spelled(board),
        "map": text(map),
        "closed": closed,
        "format": format,
        "start": start,
    }
    if isinstance(tour, os.PathLike):
        return CheckResult(_native.check_tour_file(fields, tour))
    return CheckResult(_native.ask("knight check", {"tour": _squares(tour), **fields}, None))
