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
from typing import Unpack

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
from gambol.cube._options import FindOptions, ShowOptions, SolveOptions
from gambol.cube._positions import Position, Positions, ask_each, fields_of
from gambol.cube._results import (
    FindResult,
    MethodResult,
    Notation,
    ScrambleResult,
    ShowResult,
    SolveResult,
)
from gambol.cube._sheets import Case, SheetCase, SheetOptions, SheetResult, cases, scramble, sheet

__all__ = [
    "Alg",
    "Case",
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
    "SheetCase",
    "SheetOptions",
    "SheetResult",
    "ShowOptions",
    "ShowResult",
    "SolveOptions",
    "SolveResult",
    "cases",
    "check",
    "check_many",
    "find",
    "find_many",
    "group",
    "method",
    "rewrite",
    "rewrite_many",
    "scramble",
    "sheet",
    "show",
    "show_many",
    "solve",
    "solve_many",
]


def solve(
    position: Position, *, threads: int | None = None, **options: Unpack[SolveOptions]
) -> SolveResult:
    """Solve a cube, by default in at most 20 face turns.

    `method` is `fast`, `optimal` (a proven shortest solution) or `kvant` (stage by stage, for a
    person). `max_length` bounds the length, `time` the seconds and `memory` the tables. `to` is a
    target other than the solved cube. Goals and lists are as in `find`, and `form`, `face_order`
    and `notation` as in `show`. `device="gpu"` finds a shortest solution on a graphics card. For a
    robot, `fast` takes `moves`, `metric`, `costs` and `best`.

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

    `moves` are the only moves allowed, and `metric` counts them. `goal`, `keep`, `orient`, `alike`,
    `ignore`, `neutral` and `auf` say how much of the position counts. `all`, `extra`, `best` and
    `sort` ask for a list. `max_length` bounds the length, `time` the seconds and `memory` the
    tables.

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


def method(*, notation: Notation = "latin", threads: int | None = None) -> MethodResult:
    """The Kvant method: its stages with their proven worst cases, and its table of operations."""
    return MethodResult(_native.ask("cube method", {"notation": notation}, threads))
