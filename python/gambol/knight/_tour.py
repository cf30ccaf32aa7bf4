"""A tour, as names and as NumPy arrays."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, overload

from gambol import _native
from gambol._result import Drawn, draw

# NumPy takes longer to import than most tours take to build, so it waits until it is needed.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Naming more squares than this to ask for a picture would take long, and it would be refused.
_MAX_DRAWN = 1_000_000


class Squares(Sequence[str]):
    """The squares of a large tour, named only as they are asked for."""

    def __init__(self, coordinates: bytes) -> None:
        self._coordinates = coordinates

    def __len__(self) -> int:
        return len(self._coordinates) // 8

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[step] for step in range(len(self))[index]]
        at = 2 * range(len(self))[index]
        return _native.square_name(*memoryview(self._coordinates).cast("i")[at : at + 2])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Squares):
            return self._coordinates == other._coordinates
        return isinstance(other, list) and len(other) == len(self) and self[:] == other

    def __repr__(self) -> str:
        return f"[{', '.join(map(repr, self[:4]))}, … {len(self):,} squares]"


class TourResult(Drawn):
    """A tour, or why there is none."""

    _stands_for: ClassVar = {"path": "path"}

    width: int
    height: int
    closed: bool
    """Whether the last square is a leap from the first."""
    path: Sequence[str] | None
    """The squares in order, or as far as Warnsdorff's rule came. Up to 10,000 it is a list."""
    unique: bool | None
    """With clues, whether no other tour fits them."""
    paths: list[list[str]] | None
    """With `count`, the squares of every tour."""

    _request: dict[str, Any]
    _coordinates: bytes = b""
    _codes: bytes = b""

    @classmethod
    def _of(
        cls, request: dict[str, Any], reply: dict[str, Any], buffers: tuple[bytes, bytes] | None
    ) -> Self:
        tour = cls(reply)
        tour._request = request
        if buffers is not None:
            tour._coordinates, tour._codes = buffers
            if not reply.get("path"):
                tour["path"] = Squares(tour._coordinates)
        return tour

    @property
    def squares(self) -> NDArray[np.int32]:
        """A row for each step: its column and its rank, from 1 at the bottom left. Read-only."""
        import numpy as np

        return np.frombuffer(self._coordinates, np.int32).reshape(-1, 2)

    @property
    def moves(self) -> NDArray[np.uint8]:
        """The code of each leap, from 0 to 7. Read-only."""
        import numpy as np

        return np.frombuffer(self._codes, np.uint8)

    @property
    def grid(self) -> NDArray[np.int32]:
        """The step at each square, from 1, top row first. A square that is not visited has 0."""
        import numpy as np

        squares = self.squares
        grid = np.zeros((self.height, self.width), np.int32)
        steps = np.arange(1, len(squares) + 1, dtype=np.int32)
        grid[self.height - squares[:, 1], squares[:, 0] - 1] = steps
        return grid

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write its picture to a file that ends in `.svg` or `.png`, or its animation to `.gif`."""
        if self.path is not None and os.fspath(path).lower().endswith(".gif"):
            _native.save_animation(self._again(self.path), path)
        else:
            super().save(path)

    def _again(self, path: Sequence[str]) -> dict[str, Any]:
        """The request for this very tour."""
        # A whole tour as the beginning leaves nothing to search for, and nothing to choose.
        given = {"path": " ".join(path)} if len(path) <= _MAX_DRAWN else {}
        return {**self._request, "time": None, "count": None, "uniform": False, **given}

    def _draw(self) -> str | None:
        return None if self.path is None else draw("tour", self._again(self.path))
