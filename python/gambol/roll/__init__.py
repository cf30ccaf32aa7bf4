"""The rolling die.

A problem is the start, the end and the six faces, as in `"e2 e3 0 8 1 2 1 1"`. A map is the text
of a map as a string, or its file as a `pathlib.Path`.

A result of `new` or `solve` stands for its problem, and brings its board, map and paying face
unless others are named.
"""

import os
from collections.abc import Iterable, Sequence, Sized
from typing import Any, Literal, Self, TypedDict, Unpack

from gambol import _native
from gambol._errors import invalid
from gambol._input import Board, Text, ask_lines, ask_many, listed, sized, text, written
from gambol._result import Drawn, Record, Result, counted, draw
from gambol.roll import maze
from gambol.roll._contest import PackageResult, ValidateResult, package, validate

__all__ = [
    "CheckResult",
    "NewResult",
    "PackageResult",
    "SolveResult",
    "ValidateResult",
    "check",
    "maze",
    "new",
    "new_many",
    "package",
    "solve",
    "solve_many",
    "validate",
]

Pay = Literal["bottom", "top"]


class Rules(TypedDict, total=False):
    """What the die rolls on, and what a square costs."""

    board: Board | None
    """The board, such as `"10x6"`. Without it or a map, it is the chessboard."""
    map: Text | None
    """Walls and weights."""
    encoding: str | None
    """The encoding of the files."""
    pay: Pay
    """The face that a square costs."""
    time: float | None
    """Seconds after which to give up, for each problem."""


class SolveOptions(Rules, total=False):
    """The rules, and what else to find."""

    count_paths: bool
    """Count the cheapest paths with the fewest rolls."""
    heat: bool
    """Find the least cost to every square."""


class NewOptions(TypedDict, total=False):
    """Which problems to make."""

    seed: int | None
    """The same seed gives the same problems."""
    min_rolls: int | None
    """The fewest rolls that a cheapest path may have."""
    board: Board | None
    map: Text | None
    """Walls and weights. Both squares lie in its largest connected part."""
    encoding: str | None
    pay: Pay
    time: float | None
    """Seconds to search for each problem."""


class _Path(Drawn):
    cost: int | None
    """The least cost."""
    rolls: int | None
    """The fewest rolls at that cost."""
    path: list[str] | None
    """The squares, from the start to the end."""

    _request: dict[str, Any]

    @classmethod
    def _of(cls, request: dict[str, Any], reply: dict[str, Any]) -> Self:
        result = cls(counted(reply, "count") if "count" in reply else reply)
        result._request = request
        return result

    def _as(self, kind: str) -> Any:
        if kind == "problem" and self.status != "invalid":
            return self._request["problem"]
        if kind == "answer" and self.path is not None:
            return " ".join([str(self.cost), *self.path])
        if kind == "answer" and self.status == "impossible":
            return "impossible"
        return super()._as(kind)

    def _draw(self) -> str | None:
        return draw("roll", self._request)


class SolveResult(_Path):
    """A cheapest path, or why there is none."""

    count: int | None
    """With `count_paths`, how many paths have that cost and that many rolls."""
    heat: list[list[int | None]] | None
    """With `heat`, the least cost to each square, top row first."""


class NewResult(_Path):
    """A test problem with its answer."""

    problem: str
    seed: int


class CheckResult(Result):
    """A judgement on a contestant's output: `ok`, or `wrong` with the first fault."""

    problems: int
    cost: int | None
    """The least cost of the last problem that was judged."""


def _fields(options: Rules | NewOptions) -> dict[str, Any]:
    fields: dict[str, Any] = {**options}
    encoding = fields.pop("encoding", None)
    if "board" in fields:
        fields["board"] = sized(fields["board"])
    if "map" in fields:
        fields["map"] = text(fields["map"], encoding)
    return fields


def _with_rules(fields: dict[str, Any], problems: Iterable[object]) -> dict[str, Any]:
    """`fields`, and the rules that they leave open, as the results among `problems` had them."""
    has_floor = fields.get("board") is not None or fields.get("map") is not None
    usual = {} if has_floor else {"board": None, "map": None}
    defaults = usual | ({} if "pay" in fields else {"pay": "bottom"})
    requests = (it._request for it in problems if isinstance(it, _Path))
    rules = {tuple(request.get(*default) for default in defaults.items()) for request in requests}
    if len(rules) > 1:
        raise invalid("bad_arguments", _native.say("roll-python-mixed-rules"))
    return fields | dict(zip(defaults, rules.pop(), strict=True)) if rules else fields


def solve(problem: str | SolveResult | NewResult, **options: Unpack[SolveOptions]) -> SolveResult:
    """Find the cheapest path and, among those, one with the fewest rolls.

    The die rolls on `board` or `map`, and a square costs the face that `pay` names. `count_paths`
    counts such paths, and `heat` gives the least cost to every square.

    >>> solve("e2 e3 0 8 1 2 1 1").path
    ['e2', 'd2', 'd1', 'e1', 'e2', 'e3']
    """
    request = _fields(options)
    if not isinstance(problem, str):
        request, problem = _with_rules(request, [problem]), written(problem, "problem")
    request["problem"] = problem
    return SolveResult._of(request, _native.ask("roll solve", request))


def solve_many(
    problems: Iterable[str | SolveResult | NewResult] | os.PathLike[str],
    *,
    threads: int | None = None,
    **options: Unpack[SolveOptions],
) -> list[SolveResult]:
    """`solve` for each problem, or each line of a file, on every core.

    A problem that cannot be read is a result with the status `invalid`.
    """
    fields = _fields(options)
    if isinstance(problems, os.PathLike):
        lines = _native.read_problems(problems, options.get("encoding"), None)
        texts, replies = [it[1] for it in lines], ask_lines("roll solve", fields, lines, threads)
    else:
        given = problems if isinstance(problems, Sized) else list(problems)
        texts = listed(given, lambda it: written(it, "problem"))
        fields = _with_rules(fields, given)
        replies = ask_many("roll solve", fields, texts, threads)
    return [
        SolveResult._of({**fields, "problem": problem}, reply)
        for problem, reply in zip(texts, replies, strict=True)
    ]


def new(**options: Unpack[NewOptions]) -> NewResult:
    """Make a test problem from `seed`, whose cheapest paths have at least `min_rolls` rolls.

    >>> new(seed=1, min_rolls=12).rolls >= 12
    True
    >>> sorted(map(str, solve(new(map="9.#.")).path))
    ['a1', 'b1']
    """
    return new_many(1, **options)[0]


def new_many(count: int, **options: Unpack[NewOptions]) -> list[NewResult]:
    """The first `count` problems of a seed; see `new`."""
    fields = _fields(options)
    rules = {name: value for name, value in fields.items() if name in ("board", "map", "pay")}
    return [
        NewResult._of({**rules, "problem": reply["problem"]}, reply)
        for reply in _native.new_problems(fields, count)
    ]


Lines = Text | SolveResult | NewResult | Sequence[str | SolveResult | NewResult]
"""A text or a file; or a result, or a list of them, for a line each."""


def check(
    input: Lines, output: Lines | None = None, answer: Lines | None = None, **rules: Unpack[Rules]
) -> CheckResult:
    """Judge a contestant's `output` for the test `input`. The jury's `answer` is checked too.

    Without an `output`, the input must be results, whose own paths are judged.

    >>> check("e2 e3 0 8 1 2 1 1", "5 e2 d2 d1 e1 e2 e3").status
    'ok'
    >>> check(solve(new(seed=1, board="12x5"))).status
    'ok'
    """

    def parts(lines: Lines) -> Sequence[object]:
        return [lines] if isinstance(lines, str | os.PathLike | Record) else lines

    def joined(lines: Lines, kind: str) -> str | None:
        if isinstance(lines, os.PathLike):
            return text(lines, rules.get("encoding"))
        return "\n".join(written(line, kind) for line in parts(lines))

    if output is None:
        if not all(isinstance(it, Record) for it in parts(input)):
            raise invalid("bad_arguments", _native.say("roll-python-no-output"))
        output = input
    texts = {
        "input": joined(input, "problem"),
        "output": joined(output, "answer"),
        "answer": None if answer is None else joined(answer, "answer"),
    }
    # A contestant's results are judged by the test's rules, not by their own.
    fields = _with_rules(_fields(rules), parts(input))
    return CheckResult(_native.ask("roll check", texts | fields))
