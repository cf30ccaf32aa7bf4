import pytest

import gambol
from gambol import cube, roll


def test_a_batch_gives_the_single_answers_in_order():
    positions = [scramble.facelets for scramble in cube.scramble(seed=2, count=40).scrambles]
    assert cube.solve_many(iter(positions), threads=3) == [cube.solve(one) for one in positions]
    problems = [made.problem for made in roll.new_many(40, seed=2)]
    assert roll.solve_many(problems, pay="top") == [roll.solve(one, pay="top") for one in problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["solve", "show", "find"])
def test_a_file_is_read_as_the_command_line_reads_it(name, encoding, tmp_path, command_line):
    file = tmp_path / "cubes.txt"
    file.write_bytes("# title\r\nR U’\r\n\r\nR Q\r\nП В\r\n(1+)".encode(encoding))
    results = getattr(cube, f"{name}_many")(file)
    assert [(result.line, result.status == "invalid") for result in results] == [
        (2, False),
        (4, True),
        (5, False),
        (6, False),
    ]
    assert results == command_line("cube", name, "--file", file)


def test_a_line_past_the_limit_costs_only_that_line(tmp_path):
    file = tmp_path / "cubes.txt"
    file.write_text("R " * 600_000 + "\nU\n")
    assert [result.code for result in cube.solve_many(file)] == ["line_too_long", None]


def test_a_bad_option_is_raised_and_not_repeated_for_each_problem():
    with pytest.raises(gambol.InputError, match="memory"):
        cube.solve_many(["R", "U"], memory="plenty")


def test_a_string_is_not_taken_for_a_batch_of_letters():
    with pytest.raises(gambol.InputError, match="list of problems"):
        cube.solve_many("RUF")


def test_every_maze_of_a_text_is_solved():
    made = [roll.maze.new(4, seed=seed) for seed in range(3)]
    text = "".join(maze.text.replace("END\n", "") for maze in made)
    assert [solved.path for solved in roll.maze.solve_many(text)] == [maze.path for maze in made]


def test_a_table_in_any_encoding_is_answered_as_on_the_command_line(tmp_path, command_line):
    path = tmp_path / "cases.csv"
    path.write_text("Имя;Ходы;Ещё\nF3;П В;R\nПара;R Q;U\n", encoding="cp1251")
    results = cube.solve_many(path, column="ходы", encoding="windows-1251")
    assert [(it.label, it.solution or it.code) for it in results] == [
        ("F3", "U' R'"),
        ("Пара", "unknown_move"),
    ]
    assert results[1]["place"]["column"] == 8
    assert results == command_line(
        "cube", "solve", "--file", path, "--column", "2", "--encoding", "cp1251"
    )
    with pytest.raises(gambol.InputError, match="name its encoding"):
        cube.solve_many(path)
