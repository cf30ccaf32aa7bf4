"""Every tour of a board, found as it is asked for."""

from collections.abc import Iterator
from typing import Any, Literal

from gambol import _native
from gambol._input import Board, Square, Text, sized, spelled, text
from gambol.knight._tour import TourResult


def list(
    board: Board = "",
    *,
    closed: bool = False,
    start: Square | None = None,
    end: Square | None = None,
    map: Text | None = None,
    encoding: str | None = None,
    symmetry: Literal["half", "quarter"] | None = None,
    limit: int | None = None,
    time: float | None = None,
) -> Iterator[TourResult]:
    """Iterate over every tour: an open one in both directions, and a closed one once.

    A board without a tour gives nothing. If `time` runs out, the last result is `gave_up`.

    >>> sum(1 for tour in list("5x5", start="a1"))
    304
    """
    fields = {
        "board": sized(board),
        "closed": closed,
        "start": spelled(start),
        "end": spelled(end),
        "map": text(map, encoding),
    }
    tours = _native.Tours({**fields, "symmetry": symmetry, "limit": limit, "time": time})
    return _each(tours, fields)


def _each(tours: _native.Tours, fields: dict[str, Any]) -> Iterator[TourResult]:
    # Batches grow, so the first tour does not wait for others and a long list takes few calls.
    most = 1
    while batch := tours.take(most):
        most = min(2 * most, 1024)
        for reply, buffers in batch:
            if reply["status"] != "impossible":
                yield TourResult._of(fields, reply, buffers)
