import pytest

from gambol import cube
from gambol.compat import kociemba

SOLVED = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
FIRST, SECOND = (scramble.facelets for scramble in cube.scramble(seed=8, count=2).scrambles)


def after(facelets, moves):
    undone = cube.show(cube.solve(facelets).solution).inverse
    return cube.show(f"{undone} {moves}").facelets


def test_moves_are_spelt_as_that_package_spells_them():
    moves = kociemba.solve(FIRST)
    assert set(moves.split(" ")) <= {face + turn for face in "URFDLB" for turn in ("", "2", "'")}
    assert after(FIRST, moves) == SOLVED


def test_a_pattern_is_reached():
    assert after(FIRST, kociemba.solve(FIRST, SECOND)) == SECOND
    assert kociemba.solve(cubestring=FIRST, patternstring=FIRST) == ""


@pytest.mark.parametrize(
    "arguments",
    [
        (FIRST[:-1],),
        ("",),
        ("R U",),
        (cube.show("(1+)").facelets,),
        (cube.show("(1 2)").facelets,),
        (FIRST, "R"),
        (cube.show("R U F").facelets, None, 2),
    ],
)
def test_what_cannot_be_solved_is_a_value_error(arguments):
    with pytest.raises(ValueError, match=r"\w"):
        kociemba.solve(*arguments)
