"""Operations and their groups: `check`, `group` and `rewrite`."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, TypedDict, Unpack

from gambol import _native
from gambol._input import ask_lines, ask_many, listed, written
from gambol._native import Alg, Cube
from gambol._result import Result, counted
from gambol.cube._positions import (
    Generators,
    Moves,
    Position,
    Positions,
    as_text,
    ask_each,
    generators,
    moves_as_text,
)
from gambol.cube._results import Form, Lengths, Metric, Notation


class CheckResult(Result):
    """A judgement on a claim: `ok`, or `wrong` with the pieces that differ."""

    _stands_for: ClassVar = {"position": "moves", "moves": "moves"}

    input: str
    note: str | None
    name: str | None
    """The name that the claim gives its word."""
    moves: str
    """The word, with its names and brackets written out."""
    cycles: str
    """Its true effect, relative to the centres."""
    claimed: str | None
    """If it is wrong, the effect that was claimed, multiplied out."""
    pieces: list[str]


class GroupResult(Result):
    """What is known of a group. After `gave_up`, `depths` has the first ones."""

    note: str | None
    generators: list[str]
    order: int
    """The number of its positions, with their centres."""
    contains: bool | None
    metric: str
    depths: list[int] | None
    """The number of positions at each distance from solved, from 0."""
    complete: bool | None
    """Whether those are all of them."""


class RewriteResult(Result):
    """An algorithm, rewritten."""

    _parts: ClassVar = {"lengths": Lengths}
    _stands_for: ClassVar = CheckResult._stands_for

    input: str
    label: str | None
    note: str | None
    moves: str
    lengths: Lengths


class _Letters(TypedDict, total=False):
    form: Literal["moves", "russian"] | None
    """The alphabet of the input, if it is not to be told from the text."""
    notation: Notation
    """The letters of the moves in the result."""


class CheckOptions(_Letters, total=False):
    """How claims are read."""

    names: Mapping[str, Moves]
    """The words that a claim may use by name."""


class RewriteOptions(_Letters, total=False):
    """What to do to an algorithm. That is done in this order."""

    niss: bool
    """Round brackets hold moves that are made on the inverse."""
    invert: bool
    mirror: bool
    """Exchange left and right."""
    no_rotations: bool
    """Leave out `x`, `y` and `z`, and rename the moves after them."""
    faces_only: bool
    """Write slices and wide turns as face turns too."""
    simplify: bool
    """Merge and cancel moves."""


def _with_names(options: CheckOptions) -> dict[str, Any]:
    names = options.get("names", {}).items()
    return {**options, "names": {name: str(Alg(moves)) for name, moves in names}}


def check(
    claim: Moves, effect: Position | None = None, **options: Unpack[CheckOptions]
) -> CheckResult:
    """Check `"WORD ~ EFFECT"`, as it is printed or in TeX; or a word and its `effect` apart.

    >>> check("П²Ф² ~ (135)(264)[136][24][57]").status
    'ok'
    >>> check(Alg("R2 F2"), Cube("(1 3 5)(2 6 4)[1 3 6][2 4]")).pieces
    ['DF', 'UF']
    """
    if effect is not None:
        word = claim if isinstance(claim, str) else moves_as_text(claim, options)
        claim = f"{word} ~ {Cube(as_text(effect, {})).cycles() or '()'}"
    fields = {"claim": written(claim, "claim"), **_with_names(options)}
    return CheckResult(_native.ask("cube check", fields))


def check_many(
    claims: Iterable[str] | os.PathLike[str],
    *,
    encoding: str | None = None,
    **options: Unpack[CheckOptions],
) -> list[CheckResult]:
    """`check` for each claim, or each line of a file. One that cannot be read is `invalid`.

    After `NAME = WORD ~ EFFECT`, later claims may use NAME.
    """
    fields = _with_names(options)
    # One thread keeps the claims in their order.
    if isinstance(claims, os.PathLike):
        answers = ask_lines("cube check", fields, _native.read_problems(claims, encoding, None), 1)
    else:
        answers = ask_many("cube check", fields, listed(claims, lambda it: written(it, "claim")), 1)
    return [*map(CheckResult, answers)]


def group(
    moves: Generators | None = None,
    *,
    contains: Position | None = None,
    depths: bool = False,
    metric: Metric | None = None,
    form: Form | None = None,
    face_order: str | None = None,
    notation: Notation = "latin",
    memory: str | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> GroupResult:
    """Describe the group that some moves or words generate, by default that of the faces.

    It gives the order, whether the group `contains` a position and, with `depths`, the number of
    positions at each distance, as far as `memory` and `time` allow.

    >>> group("R U").order, group([Alg("R U")]).order
    (73483200, 105)
    >>> group("R2 U2", depths=True).depths
    [1, 2, 2, 2, 2, 2, 1]
    """
    reading = {"form": form, "face_order": face_order}
    fields = {
        "moves": generators(moves),
        "contains": None if contains is None else as_text(contains, reading, "form"),
        "depths": depths,
        "metric": metric,
        "notation": notation,
        "memory": memory,
        "time": time,
    }
    reply = _native.ask("cube group", fields | reading, threads)
    return GroupResult(counted(reply, "order", "depths"))


def rewrite(moves: Moves, **options: Unpack[RewriteOptions]) -> RewriteResult:
    """Invert, mirror or simplify an algorithm, or take out its rotations or slices.

    >>> rewrite("[R: U] R U'", mirror=True, simplify=True).moves
    "L'"
    """
    fields = {"moves": moves_as_text(moves, options), **options}
    return RewriteResult(_native.ask("cube rewrite", fields))


def rewrite_many(
    algs: Positions,
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **options: Unpack[RewriteOptions],
) -> list[RewriteResult]:
    """`rewrite` for each algorithm, or each line of a file. A bad one has the status `invalid`."""
    return [*map(RewriteResult, ask_each("cube rewrite", options, algs, threads, encoding, column))]
