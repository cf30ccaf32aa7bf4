"""The results of the cube's commands."""

from typing import Any, ClassVar, Literal

from gambol._result import Drawn, Record, Result, draw

Form = Literal["link", "rgb", "kpattern", "reid", "cycles", "stickers", "russian", "moves"]
Metric = Literal["htm", "qtm", "stm", "axial", "axial-qtm"]
Notation = Literal["latin", "russian"]


def _picture(facelets: str) -> str | None:
    return draw("cube", {"position": facelets, "form": "stickers"})


class _Position(Drawn):
    """A result about one position, whose picture is that position."""

    _stands_for: ClassVar = {"position": "facelets"}

    input: str
    """The position as it was given."""
    label: str | None
    """What stood beside it on its line or in its row, such as a number or a case's name."""
    note: str | None
    """A sentence on how it was read, where that may be unexpected."""
    form: Form
    """How it was read."""
    facelets: str
    """Its 54 stickers, as the cube is held at the end of the input."""
    pieces: list[str] | None
    """The pieces that are at fault."""

    def _draw(self) -> str | None:
        return _picture(self.facelets)


class _Stickers(_Position):
    """A position that may have been mistyped."""

    colours: str | None
    """For stickers, the symbols that were given for the centres of URFDLB."""
    doubtful: list[int] | None
    """For a scan, the stickers of `facelets`, from 1, on which another cube fits nearly as well."""
    help: str | None
    """A slip that would explain an unsolvable cube."""
    suggestion: str | None
    """The stickers without that slip."""


class Step(Record):
    """A step of the Kvant method."""

    _stands_for: ClassVar = {"position": "moves", "moves": "moves"}

    moves: str
    pieces: list[str]
    """The pieces that it is for."""
    operation: str | None
    """The operation that it takes from the table."""
    setup: str | None
    """The moves that are done before the operation and undone after it."""
    variant: str | None
    """The operation as it is done here: from another side, mirrored or inverted."""
    undo: str | None
    """The set-up undone."""


class Stage(Record):
    """A stage of a solution by the Kvant method."""

    _parts: ClassVar = {"steps": Step}
    _stands_for: ClassVar = {"position": "facelets", "moves": "moves"}

    name: str
    title: str
    goal: str
    pieces: list[str]
    """The pieces that it is about."""
    moves: str
    length: int
    steps: list[Step]
    facelets: str
    """The stickers after it."""


class _Remarks(Record):
    """What there is to know of a word beside its moves."""

    commutator: str | None
    """The word as a commutator, if it is a three-cycle that can be written so."""
    side: str | None
    """With `neutral`, the face that plays the part of D."""
    rotation: str | None
    """With `neutral`, the rotations after the word that would bring the goal to its usual side."""
    slot: str | None
    """For an x-cross, the edge of the pair that is solved."""


class Detail(_Remarks):
    """One word of a list."""

    length: int
    fingers: float | None
    """The seconds that it takes the hands of a model."""
    cost: int | None


class _Listed(_Remarks):
    """A result that may be a list. Its remarks are about the first word."""

    count: int | None
    """How many words the list has."""
    details: list[Detail] | None
    """More about each of its first thousand."""


class SolveResult(_Stickers, _Listed):
    """A solution, or why there is none."""

    _parts: ClassVar = {"stages": Stage, "details": Detail}
    _stands_for: ClassVar = {"position": "facelets", "moves": "solution"}

    method: str
    device: str | None
    """With a GPU, the adapter's name."""
    solution: str | None
    """The moves, such as `R U2 F'`. After `gave_up`, the best so far."""
    length: int | None
    metric: str
    """What `length` counts."""
    cost: int | None
    """With `costs`, what the solution costs."""
    optimal: bool | None
    """Whether it is proven that no solution is shorter."""
    lower_bound: int | None
    """When the length or time allowed did not suffice: no solution is shorter than this."""
    solutions: list[str] | None
    """The list, if one was asked for."""
    stages: list[Stage] | None
    """With `kvant`, the solution stage by stage."""


class Lengths(Record):
    """A word's length in face turns, quarter turns, slice turns and moves of any kind."""

    htm: int
    qtm: int
    stm: int
    etm: int


class Flaw(Record):
    """Why a cube cannot be solved."""

    code: str
    reason: str
    pieces: list[str]


class ShowResult(_Stickers):
    """A position, described."""

    _parts: ClassVar = {"lengths": Lengths, "flaw": Flaw}
    _stands_for: ClassVar = {"position": "facelets", "moves": "moves"}

    solvable: bool
    flaw: Flaw | None
    cycles: str
    """Its signed cycles in the article's numbers."""
    named_cycles: str
    """The same in piece names."""
    order: int
    """How many times it must be done to leave the pieces as they were."""
    moves: str | None
    """If it was moves, those moves with their brackets written out."""
    lengths: Lengths | None
    inverse: str
    """What undoes it: moves if it was moves, and else cycles."""
    reid: str
    kpattern: str
    link: str | None
    """A link to it in Twizzle, if it can be solved."""


class FindResult(_Position, _Listed):
    """The shortest words with an effect, or why there are none."""

    _parts: ClassVar = {"details": Detail}

    metric: str
    words: list[str]
    """One shortest word, or the list that was asked for."""
    length: int | None
    optimal: bool | None
    lower_bound: int | None
    """When the length or time allowed did not suffice: no word is shorter than this."""

    def _as(self, kind: str) -> Any:
        return self.words[0] if kind == "moves" and self.words else super()._as(kind)


class Scramble(Record):
    """Moves, and the stickers after them."""

    _stands_for: ClassVar = {"position": "scramble", "moves": "scramble"}

    scramble: str
    facelets: str
    name: str | None
    """In a set, the name of its case."""


class ScrambleResult(Drawn):
    """A scramble, or with `count` a list of them."""

    _parts: ClassVar = {"scrambles": Scramble}
    _stands_for: ClassVar = Scramble._stands_for

    scramble: str
    facelets: str
    name: str | None
    seed: int
    """The seed that gives the same again."""
    scrambles: list[Scramble] | None

    def _draw(self) -> str | None:
        return _picture(self.facelets)


class StageSummary(Record):
    """What is proven of a stage of the Kvant method."""

    name: str
    title: str
    goal: str
    pieces: list[str]
    cases: int
    worst: int
    mean: float


class Operation(Record):
    """An operation of the Kvant method's table."""

    _stands_for: ClassVar = Step._stands_for

    name: str
    moves: str
    russian: str
    cycles: str
    length: int


class MethodResult(Result):
    """The Kvant method."""

    _parts: ClassVar = {"stages": StageSummary, "operations": Operation}

    bound: int
    """No cube takes the method more face turns than this."""
    stages: list[StageSummary]
    operations: list[Operation]
