"""Solutions for machines, replayed on stickers that know nothing of gambol."""

import json
import re
import subprocess
import sys

import pytest

import gambol
from gambol import cube

EXAMPLE = "D=900 D2=1400 x=1200 y=700"
NORMALS = {
    "U": (0, 1, 0),
    "R": (1, 0, 0),
    "F": (0, 0, 1),
    "D": (0, -1, 0),
    "L": (-1, 0, 0),
    "B": (0, 0, -1),
}
# Each face as it is read: the directions in which its columns and its rows run.
READING = {"U": "RF", "R": "BD", "F": "RD", "D": "RB", "L": "FD", "B": "LD"}
# A sticker is a point, 3 from the middle on its own face and 0 or 2 across it.
POINTS = [
    tuple(
        3 * n + column * a + row * b
        for n, a, b in zip(NORMALS[face], NORMALS[across], NORMALS[down], strict=True)
    )
    for face, (across, down) in READING.items()
    for row in (-2, 0, 2)
    for column in (-2, 0, 2)
]
CUBES = [cube.show(it.scramble).facelets for it in cube.scramble(seed=16, count=3).scrambles]


def turned(point, face, whole):
    (x, y, z), (a, b, c) = point, NORMALS[face]
    height = x * a + y * b + z * c
    if height < 2 and not whole:
        return point
    return (y * c - z * b + height * a, z * a - x * c + height * b, x * b - y * a + height * c)


def solves(facelets, solution):
    colours = dict(zip(POINTS, facelets, strict=True))
    for move in re.findall(r"[^\s()]+", solution):
        face = {"x": "R", "y": "U", "z": "F"}.get(move[0], move[0])
        for _ in range({"": 1, "2": 2, "'": 3}[move[1:]]):
            colours = {turned(at, face, face != move[0]): it for at, it in colours.items()}
    return all(colours[at] == colours[POINTS[n // 9 * 9]] for n, at in enumerate(POINTS))


def added_up(solution, costs):
    """It raises on a move that has no cost. Moves in brackets cost as the dearer one."""
    steps = re.findall(r"\([^)]*\)|\S+", solution)
    return sum(max(costs[move] for move in step.strip("()").split()) for step in steps)


def priced(layers, quarter, half):
    ends = {"": quarter, "'": quarter, "2": half}
    return {layer + end: cost for layer in layers for end, cost in ends.items()}


FLIPPER = priced("D", 900, 1400) | priced("x", 1200, 2400) | priced("y", 700, 1400)
ONE_WAY = {move: cost for move, cost in FLIPPER.items() if move not in ("x'", "x2")}
SIX = "U=2 R=2 F=2 D=3 L=3 B=3"


def test_the_stickers_turn_as_a_cube_does():
    facelets = cube.show("R U2 F' x D y' L B2 z").facelets
    assert solves(facelets, "z' B2 L' y D' x' F U2 R'")
    assert not solves(facelets, "z' B2 L' y D' x' F U2 R")


@pytest.mark.parametrize(
    ("options", "costs"),
    [
        ({"moves": "D x y", "costs": EXAMPLE}, FLIPPER),
        ({"moves": "D x y", "costs": EXAMPLE, "time": 0.05}, FLIPPER),
        ({"costs": f"{EXAMPLE} x'=never x2=never", "time": 0}, ONE_WAY),
        ({"moves": "D F x y"}, priced("DFxy", 1, 1)),
        (
            {"metric": "axial", "costs": SIX, "memory": "20M"},
            priced("URF", 2, 4) | priced("DLB", 3, 6),
        ),
    ],
)
def test_a_solution_has_the_machines_moves_and_their_cost(options, costs):
    for facelets in CUBES:
        reply = cube.solve(facelets, **options)
        assert (reply.status, reply.method) == ("solved", "fast")
        assert solves(facelets, reply.solution)
        assert reply.cost == added_up(reply.solution, costs)


def test_five_motors_in_axial_quarter_turns():
    options = {"moves": "R F D L B", "metric": "axial-qtm", "memory": "20M"}
    reply = cube.solve(CUBES[0], **options)
    assert solves(CUBES[0], reply.solution)
    assert (reply.length, reply.cost) == (added_up(reply.solution, priced("RFDLB", 1, 2)), None)


def test_the_best_few_rise_in_cost():
    reply = cube.solve(CUBES[0], moves="D x y", costs=EXAMPLE, best=5)
    costs = [added_up(solution, FLIPPER) for solution in reply.solutions]
    assert len(set(reply.solutions)) == 5
    assert costs == sorted(costs) == [detail.cost for detail in reply.details]
    assert all(solves(CUBES[0], solution) for solution in reply.solutions)


def test_a_cube_that_is_held_another_way_and_a_target():
    held = cube.show("R U2 F' y x").facelets
    assert solves(held, cube.solve(held, moves="D x y").solution)
    onward = cube.solve("R U", to="F2 L", moves="D x y").solution
    assert cube.solve(f"R U {onward}", to="F2 L").length == 0


def test_too_few_moves_are_told_whatever_the_cube():
    with pytest.raises(gambol.InputError, match="cannot solve every cube"):
        cube.solve("D", moves="D x")


def test_one_process_answers_each_line_before_the_next():
    command = [sys.executable, "-m", "gambol", "cube", "solve", "--json", "--costs", EXAMPLE]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        for line in [CUBES[0], "no cube", CUBES[1]]:
            print(line, file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            if line in CUBES:
                assert solves(line, reply["solution"])
            else:
                assert reply["status"] == "invalid"
