"""Sets, sheets and scrambles for training."""

import csv
import pickle
from pathlib import Path

import pytest

from gambol import InputError, cube
from gambol.cube import Cube


def test_the_cases_of_a_set_are_a_sheets_own_too() -> None:
    edges = [case for case in cube.cases("pll") if case.name in ("H", "Ua", "T")]
    sheet = cube.sheet(edges, moves="M U", metric="stm", best=2, sort="fingers")
    assert [(case.name, case.status) for case in sheet.cases] == [
        ("H", "solved"),
        ("T", "impossible"),
        ("Ua", "solved"),
    ]
    words = [(case, word) for case in sheet.cases for word in case.solutions]
    assert [Cube(case).apply(word).is_solved() for case, word in words] == [True] * 4
    assert pickle.loads(pickle.dumps(sheet)).html == sheet.html


def test_a_saved_table_reads_back_with_its_names(tmp_path: Path) -> None:
    sheet = cube.sheet({'a, "b"': Cube("R"), "=1+1": "R Q"}, moves="R U")
    sheet.save(tmp_path / "sheet.csv")
    with (tmp_path / "sheet.csv").open(newline="", encoding="utf-8") as file:
        rows = [(row["name"], row["status"], row["solution"]) for row in csv.DictReader(file)]
    assert rows == [('a, "b"', "solved", "R'"), ("'=1+1", "invalid", "")]
    with pytest.raises(InputError):
        sheet.save(tmp_path / "sheet.pdf")


def test_a_scramble_names_its_case() -> None:
    drawn = cube.scramble(set="oll", seed=3)
    assert drawn.name in [case.name for case in cube.cases("oll")]
    assert set(str(cube.scramble(moves="R2 U2 F2", seed=3).scramble)) == set("RUF2 ")
