"""The options of the commands that read a position."""

from typing import Literal, TypedDict

from gambol.cube._positions import Generators, Position
from gambol.cube._results import Form, Metric, Notation

Method = Literal["fast", "optimal", "kvant"]


class ShowOptions(TypedDict, total=False):
    """How a position is read, and how moves are written."""

    form: Form | None
    """The form of the position, if it is not to be told from the text."""
    face_order: str | None
    """The order of the faces in a sticker string, if not `URFDLB`."""
    niss: bool
    """Round brackets hold moves that are made on the inverse."""
    notation: Notation
    """The letters of the moves in the result."""


class SearchOptions(ShowOptions, total=False):
    """What a search may use, what it must reach, and which words it lists."""

    moves: Generators | None
    """The only moves allowed, such as `"R U M2"`."""
    metric: Metric | None
    """How moves are counted."""
    goal: str | None
    """A goal by its name, such as `"cross"` or `"oll"`."""
    keep: str | None
    """The only pieces that must be solved."""
    orient: str | None
    """Pieces that need only be oriented, in any order among their places."""
    alike: str | None
    """Groups of pieces that may stand for each other, such as `"UF UB, UR UL"`."""
    ignore: str | None
    """Pieces that may end anywhere: names, `corners`, `edges`, `centres`, `twists` and `flips`."""
    neutral: bool
    """The goal may be on any side, and in any colour."""
    auf: bool
    """A turn of U before and after is free."""
    all: bool
    """List every shortest word."""
    extra: int | None
    """List the words that are up to this much longer than the shortest too."""
    best: int | None
    """List only the first so many. Without `extra`, the search deepens until it has them."""
    sort: Literal["length", "fingers"] | None
    """The order of the list."""
    max_length: int | None
    """The greatest length allowed."""
    memory: str | None
    """The most memory for tables, such as `"2G"`."""
    time: float | None
    """Seconds after which to stop, for each position."""


class FindOptions(SearchOptions, total=False):
    """How to find a word."""

    centres: bool
    """Stickers say where the centres must go too. It is the default for a `Cube`."""


class SolveOptions(SearchOptions, total=False):
    """How to solve, and to which position."""

    method: Method | None
    """By default `fast`, or `optimal` where the other options imply it."""
    costs: str | dict[str, int] | None
    """What each move costs a robot, such as `"D=900 x=1200"` or `{"D": 900, "x": 1200}`."""
    device: Literal["cpu", "gpu"] | None
    """Where `optimal` searches. A GPU takes the six faces, with nothing ignored."""
    to: Position | None
    """The position to reach, if not the solved cube."""
