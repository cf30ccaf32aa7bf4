"""Rubik's cube.

>>> Cube("R U") * Cube("F") == Cube(Alg("R U") + "F")
True
>>> Cube("R U").apply(solve(Cube("R U"))).is_solved()
True

A position is a `Cube`, an `Alg`, the result of `scramble`, `show`, `solve` or `find`, or a string
in any form that the command line takes: moves in Latin or Russian letters, 54 stickers, signed
cycles, Reid's notation, a `KPattern` or a link. A string may follow a label, as in
`"Ua: M2 U M U2 M' U M2"`.

A file of positions is a list in any layout that the command line takes. `column` names the column
of a table that holds them, by its heading or from 1, and `encoding` the file's encoding.
"""

from collections.abc import Collection, Iterator
from typing import Literal, TypedDict, Unpack

from gambol import _native
from gambol._native import Alg, Cube
from gambol.cube._operations import (
    CheckOptions,
    CheckResult,
    GroupResult,
    RewriteOptions,
    RewriteResult,
    check,
    check_many,
    group,
    rewrite,
    rewrite_many,
)
from gambol.cube._positions import Generators, Position, Positions, ask_each, fields_of
from gambol.cube._results import (
    FindResult,
    Form,
    MethodResult,
    Metric,
    Notation,
    ScrambleResult,
    ShowResult,
    SolveResult,
)

__all__ = [
    "Alg",
    "CheckOptions",
    "CheckResult",
    "Cube",
    "FindOptions",
    "FindResult",
    "GroupResult",
    "MethodResult",
    "RewriteOptions",
    "RewriteResult",
    "ScrambleResult",
    "ShowOptions",
    "ShowResult",
    "SolveOptions",
    "SolveResult",
    "check",
    "check_many",
    "find",
    "find_many",
    "group",
    "method",
    "rewrite",
    "rewrite_many",
    "scramble",
    "show",
    "show_many",
    "solve",
    "solve_many",
]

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
    """What a search may use."""

    moves: Generators | None
    """The only moves allowed, such as `"R U M2"`."""
    metric: Metric | None
    """How moves are counted."""
    ignore: str | None
    """Pieces that may end anywhere: names, `corners`, `edges`, `twists` and `flips`."""
    all: bool
    """List every shortest word."""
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
    """By default `fast`, or `optimal` with `all`, `moves`, `metric`, `ignore` or a GPU."""
    device: Literal["cpu", "gpu"] | None
    """Where `optimal` searches. A GPU takes the six faces, with nothing ignored."""
    to: Position | None
    """The position to reach, if not the solved cube."""


def solve(
    position: Position, *, threads: int | None = None, **options: Unpack[SolveOptions]
) -> SolveResult:
    """Solve a cube, by default in at most 20 face turns.

    `method` is `fast`, `optimal` (a proven shortest solution) or `kvant` (stage by stage, for a
    person). `max_length` bounds the length, `time` the seconds and `memory` the tables. `to` is a
    target other than the solved cube. `all`, `moves`, `metric` and `ignore` are as in `find`, and
    `form`, `face_order` and `notation` as in `show`. `device="gpu"` finds a shortest solution on a
    graphics card.

    >>> solve("R U2 F'").solution
    "F U2 R'"
    >>> solve("(1+)").code
    'twisted_corner'
    """
    return SolveResult(_native.ask("cube solve", fields_of(options, position), threads))


def solve_many(
    positions: Positions,
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **options: Unpack[SolveOptions],
) -> list[SolveResult]:
    """`solve` for each position, or each line of a file, on every core.

    A position that cannot be read is a result with the status `invalid`.

    >>> [result.status for result in solve_many(["R", "R Q"])]
    ['solved', 'invalid']
    """
    answers = ask_each("cube solve", options, positions, threads, encoding, column)
    return [*map(SolveResult, answers)]


def show(position: Position, **options: Unpack[ShowOptions]) -> ShowResult:
    """Describe a position: its stickers, cycles, order, lengths and inverse.

    `form` names the form of `position`, `face_order` the order of the faces in a sticker string,
    and `notation` the letters of the result.

    >>> show("R U").order
    105
    """
    return ShowResult(_native.ask("cube show", fields_of(options, position)))


def show_many(
    positions: Positions,
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **options: Unpack[ShowOptions],
) -> list[ShowResult]:
    """`show` for each position, or each line of a file. A bad one has the status `invalid`."""
    answers = ask_each("cube show", options, positions, threads, encoding, column)
    return [*map(ShowResult, answers)]


def find(
    position: Position, *, threads: int | None = None, **options: Unpack[FindOptions]
) -> FindResult:
    """Find the shortest words that make `position` of a solved cube.

    `moves` are the only moves allowed, `metric` counts them, and `ignore` names pieces that may
    end anywhere. With `all`, every shortest word is listed. `max_length` bounds the length, `time`
    the seconds and `memory` the tables.

    >>> find("R U U R' R R", moves="R U").words
    ['R U2 R']
    """
    options.setdefault("centres", isinstance(position, Cube))
    return FindResult(_native.ask("cube find", fields_of(options, position), threads))


def find_many(
    positions: Positions,
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **options: Unpack[FindOptions],
) -> list[FindResult]:
    """`find` for each position, or each line of a file. A bad one has the status `invalid`."""
    if isinstance(positions, Iterator):
        positions = [*positions]
    if isinstance(positions, Collection):
        options.setdefault("centres", any(isinstance(it, Cube) for it in positions))
    answers = ask_each("cube find", options, positions, threads, encoding, column)
    return [*map(FindResult, answers)]


def scramble(
    *,
    seed: int | None = None,
    count: int | None = None,
    notation: Notation = "latin",
    threads: int | None = None,
) -> ScrambleResult:
    """Scramble to a uniformly random position. With `count`, `scrambles` lists that many.

    >>> scramble(seed=1).facelets == scramble(seed=1).facelets
    True
    """
    fields = {"seed": seed, "count": count, "notation": notation}
    return ScrambleResult(_native.ask("cube scramble", fields, threads))


def method(*, notation: Notation = "latin", threads: int | None = None) -> MethodResult:
    """The Kvant method: its stages with their proven worst cases, and its table of operations."""
    return MethodResult(_native.ask("cube method", {"notation": notation}, threads))
