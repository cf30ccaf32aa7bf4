import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gambol
from gambol import knight

# (columns to the right, rows down) for each code.
LEAPS = np.array([(2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1)])


@pytest.mark.parametrize(("width", "height"), [(1, 1), (8, 5), (1201, 1000)])
def test_the_arrays_describe_one_tour(width, height):
    tour = pickle.loads(pickle.dumps(knight.tour(f"{width}x{height}")))
    assert tour.squares.shape == (width * height, 2)
    assert np.array_equal(np.diff(tour.squares, axis=0) * (1, -1), LEAPS[tour.moves])
    assert np.array_equal(np.sort(tour.grid, axis=None), np.arange(1, width * height + 1))
    assert tour.grid[-1, 0] == 1


def test_a_large_tour_names_its_squares_on_demand():
    tour = knight.tour(200, start="ab7")
    assert len(tour.path) == 40_000
    assert tour.path[0] == "ab7"
    assert tuple(tour.squares[0]) == (28, 7)
    assert tour.path[-1] == knight.at(200, start="ab7", step=40_000).square
    assert tour.path == list(tour.path)
    assert knight.check(tour.path).status == "ok"
    assert len(repr(tour)) < 200


def test_holes_and_missing_tours_leave_zeros():
    assert knight.tour(map="...\n.#.\n...").grid[1, 1] == 0
    none = knight.tour(4)
    assert (none.path, none.squares.shape, none.grid.any()) == (None, (0, 2), False)


def test_a_tour_too_large_to_hold_is_refused():
    with pytest.raises(gambol.InputError, match=r"knight\.at"):
        knight.tour(100_000)


def test_a_tour_is_checked_in_any_of_its_own_forms():
    tour = knight.tour((6, 5), start=(3, 3), closed=True)
    assert (tour.width, tour.height, tour.path[0]) == (6, 5, "c3")
    pairs = [tuple(square) for square in tour.squares]
    for form in (tour, tour.grid, tour.grid.tolist(), tour.squares, pairs, tour.path):
        result = knight.check(form, closed=True)
        assert (result.status, result.start, result.end) == ("ok", "c3", tour.path[-1])
    assert knight.check(tour.moves, board=(6, 5), start=(3, 3)).status == "ok"
    assert knight.tour(5, path=[(1, 1), (2, 3)]).path[:2] == ["a1", "b3"]
    assert knight.check(knight.tour(map="###.\n....\n....\n#...")).holes == 4
    assert knight.check(knight.tour(5, start="a3", method="warnsdorff")).code == "missing_step"


def test_a_puzzle_is_solved_from_each_form_of_its_clues() -> None:
    made = knight.puzzle((6, 5), seed=2)
    assert made.clues is not None
    grid = made.solution.grid
    rows = grid * np.isin(grid, list(made.clues.values()))
    pairs = {tuple(made.solution.squares[step - 1].tolist()): step for step in made.clues.values()}
    forms: list[Any] = [made, made.clues, rows, pairs]
    for clues in forms:
        solved = knight.tour("6x5", clues=clues)
        assert (solved.unique, solved.path) == (True, made.path)
    assert made.svg().count("bold") == len(made.clues)
    assert knight.tour(8, clues={"a1": 1, "h8": 3})["squares"] == ["a1", "h8"]


def test_a_survey_has_its_boards_and_a_plot() -> None:
    survey = knight.survey(range(5, 9), ties=range(8))
    assert [board.starts for board in survey.boards] == [13, 36, 25, 64]
    assert f"{survey.stuck} of 138" in survey.svg()


def test_a_drawn_tour_keeps_its_picture_and_its_animation(tmp_path: Path) -> None:
    drawn = knight.tour("4x3", uniform=True, count=2)
    assert drawn.paths is not None
    assert drawn.svg() == knight.tour("4x3", path=drawn.paths[0]).svg()
    drawn.save(tmp_path / "tour.gif")
    assert (tmp_path / "tour.gif").read_bytes().startswith(b"GIF89a")
