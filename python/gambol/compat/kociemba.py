"""A stand-in for the package `kociemba`: `from gambol.compat import kociemba`."""

from gambol import cube

__all__ = ["solve"]


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Return moves that take `cubestring` to `patternstring`, or to the solved cube.

    Both are 54 stickers, face by face in the order URFDLB. The moves are at most 20 and at most
    `max_depth`, set apart by spaces; a cube that is already there gets none.

    Raises `ValueError` for a cube that is mistyped or cannot be solved in `max_depth` moves.

    >>> solve("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB")
    "R'"
    """
    if patternstring is not None:
        # A target may be in any form, and one that is too short must not be taken for moves.
        cube.show(patternstring, form="stickers")
    result = cube.solve(
        cubestring, form="stickers", to=patternstring, max_length=min(max_depth, 20)
    )
    if result.solution is None:
        raise ValueError(f"Error. Probably cubestring is invalid. {result.reason}")
    return result.solution
