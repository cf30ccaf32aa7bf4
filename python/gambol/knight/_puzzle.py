"""Puzzles: some steps of a tour, from which the others follow."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from gambol import _native
from gambol._input import Board, Text, sized, spelled, text
from gambol._result import Drawn, draw
from gambol.knight._tour import TourResult


class PuzzleResult(Drawn):
    """A puzzle, or why the board has no tour. Its picture is a sheet to print."""

    _stands_for: ClassVar = {"path": "path", "clues": "clues"}

    width: int
    height: int
    seed: int
    """The seed that gives the same again."""
    clues: dict[str, int] | None
    """The step of each square that has a clue."""
    path: list[str] | None
    """The squares of the only tour that fits them."""

    _request: dict[str, Any]

    @property
    def solution(self) -> TourResult:
        """The tour, with its own picture."""
        fields = {**self._request, "path": " ".join(self._as("path"))}
        return TourResult._of(fields, *_native.tour(fields, None))

    def _draw(self) -> str | None:
        if self.clues is None:
            return None
        return draw("sheet", {**self._request, "clues": json.dumps(self.clues)})


Clues = Text | PuzzleResult | Mapping[Any, int] | Iterable[Iterable[int | None]]


def written_clues(clues: Clues | None, encoding: str | None) -> str | None:
    """Clues in any of their forms, as text."""
    if clues is None or isinstance(clues, str | os.PathLike):
        return text(clues, encoding)
    if isinstance(clues, PuzzleResult):
        return json.dumps(clues._as("clues"))
    if isinstance(clues, Mapping):
        return json.dumps({_named(square): spelled(step) for square, step in clues.items()})
    rows: Iterable[Any] = clues
    return "\n".join(" ".join(str(step or ".") for step in row) for row in rows)


def _named(square: Any) -> str | None:
    """A list of clues names its squares with letters, since numbers are its steps."""
    name = spelled(square)
    column, _, rank = (name or "").partition(",")
    is_pair = all(it.strip().isdecimal() and 0 < int(it) < 2**32 for it in (column, rank))
    return _native.square_name(int(column), int(rank)) if is_pair else name


def puzzle(
    board: Board = "",
    *,
    map: Text | None = None,
    encoding: str | None = None,
    seed: int | None = None,
    time: float | None = None,
) -> PuzzleResult:
    """Make a puzzle with one answer, which would have more without any one of its clues.

    >>> from gambol import knight
    >>> knight.tour(clues=puzzle("6x6", seed=1)).unique
    True
    """
    fields = {"board": sized(board), "map": text(map, encoding)}
    result = PuzzleResult(_native.ask("knight puzzle", {**fields, "seed": seed, "time": time}))
    result._request = fields
    return result
