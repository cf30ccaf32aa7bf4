"""The package's search on a graphics card. Without one it runs on a software adapter."""

import sys

import pytest

from gambol import cube

FAR = "D2 F' U2 L2 B R2 F' D2 B2 U' L B' D R F2 L' U B2 R' D F L2 U'"


def test_a_batch_gets_the_processors_answers_and_names_the_adapter():
    positions = ["(1-)(7+)", "(1+)", "R U", "[2- 7-][8- 9-]"]
    expected = list(cube.solve_many(positions, method="optimal"))
    found = list(cube.solve_many(positions, device="gpu", threads=3))
    assert [(it.status, it.solution) for it in found] == [
        (it.status, it.solution) for it in expected
    ]
    assert [it.length for it in found] == [12, None, 2, 12]
    assert all(it.device for it in found)
    assert not any(it.device for it in expected)


@pytest.mark.parametrize("metric", ["htm", "qtm"])
def test_a_time_limit_leaves_a_solution_and_a_bound(metric):
    result = cube.solve(FAR, device="gpu", metric=metric, memory="20M", time=0.5)
    assert result.code == "out_of_time"
    assert result.lower_bound < result.length
    assert cube.Cube(FAR).apply(result.solution).is_solved()


@pytest.mark.skipif(sys.platform != "linux", reason="hides Vulkan's drivers")
def test_no_adapter_is_an_error_even_for_a_near_cube(command_line, monkeypatch):
    for name in ("VK_DRIVER_FILES", "VK_ICD_FILENAMES"):
        monkeypatch.setenv(name, "none.json")
    [reply] = command_line("cube", "solve", "R U", "--device", "gpu")
    assert (reply["status"], reply["code"]) == ("error", "no_gpu")
