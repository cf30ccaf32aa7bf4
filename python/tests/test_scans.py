"""A camera's colours, in Python's own collections."""

from typing import Any

import numpy as np
import pytest

import gambol
from gambol import cube
from gambol.cube import Cube

USUAL = {
    "U": (230, 225, 210),
    "R": (190, 30, 35),
    "F": (25, 150, 80),
    "D": (225, 205, 40),
    "L": (240, 110, 25),
    "B": (10, 60, 160),
}
FACELETS = Cube("R U F'").facelets
SAMPLES = [USUAL[letter] for letter in FACELETS]


def test_a_scan_is_any_collection_of_colours() -> None:
    array = np.array(SAMPLES, dtype=np.uint8)
    scans: list[Any] = [
        SAMPLES,
        tuple(f"#{red:02x}{green:02x}{blue:02x}" for red, green, blue in SAMPLES),
        dict(reversed(list(enumerate(SAMPLES, 1)))),
        array,
        array.reshape(6, 3, 3, 3)[..., ::-1] / 255,
        [tuple(row) for row in array],
    ]
    for shown in [*map(cube.show, scans), *cube.show_many(scans)]:
        assert (shown.form, shown.facelets, shown.doubtful) == ("rgb", FACELETS, [])
    assert cube.show(SAMPLES[45:] + SAMPLES[:45], face_order="BURFDL").facelets == FACELETS


def test_a_few_numbers_are_a_short_scan_and_no_cycle() -> None:
    with pytest.raises(gambol.InputError, match="54 colours, and here are 1"):
        cube.show([1, 2, 3])
