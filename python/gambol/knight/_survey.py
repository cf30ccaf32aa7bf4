"""Warnsdorff's rule from every start."""

from collections.abc import Iterable
from typing import Any, ClassVar

from gambol import _native
from gambol._input import Board, Text, sized, text
from gambol._result import Drawn, Record, draw

Ties = str | Iterable[int]


class Surveyed(Record):
    """How the rule fares on one board."""

    side: int | None
    """The side of a square board."""
    width: int
    height: int
    starts: int
    """The number of squares from which a tour starts."""
    stuck: int
    """The number of those from which the rule gets stuck."""
    squares: list[str] | None
    """Those squares, unless a range of sides was asked for."""


class SurveyResult(Drawn):
    """How the rule fares on each board, and on all. Its picture is a plot."""

    _parts: ClassVar = {"boards": Surveyed}

    starts: int
    stuck: int
    boards: list[Surveyed]

    def _draw(self) -> str | None:
        counts = [[it.width, it.height, it.starts, it.stuck] for it in self.boards]
        fields: dict[str, Any] = {"boards": counts}
        return draw("survey", fields) if counts else None


def written_ties(ties: Ties | None) -> str | None:
    """A rule for ties, as text."""
    return ties if ties is None or isinstance(ties, str) else ",".join(map(str, ties))


def survey(
    board: Board | range = "",
    *,
    map: Text | None = None,
    encoding: str | None = None,
    ties: Ties | None = None,
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> SurveyResult:
    """Follow Warnsdorff's rule from every start that has a tour, on one board or on `"5..76"`.

    `ties` is `"roth"`, `"pohl"`, `"chance"`, or an order of the move codes.

    >>> survey(5).boards[0].squares
    ['a3']
    """
    if isinstance(board, range):
        board = f"{board.start}..{board.stop - 1}" if board.step == 1 else repr(board)
    fields = {
        "board": sized(board),
        "map": text(map, encoding),
        "ties": written_ties(ties),
        "seed": seed,
        "time": time,
    }
    return SurveyResult(_native.ask("knight survey", fields, threads))
