"""Tours one after another."""

from itertools import islice

import pytest

import gambol
from gambol import knight


def test_a_list_has_every_tour_that_is_counted():
    tours = [tuple(tour.path) for tour in knight.list(5)]
    assert len(set(tours)) == len(tours) == knight.count(5).directed
    assert sum(1 for _ in knight.list(6, symmetry="quarter")) == 10
    assert list(knight.list(4)) == []


def test_a_list_is_lazy_and_its_tours_are_results():
    for tour in islice(knight.list(8, closed=True, start="e4"), 5):
        assert (tour.grid[4, 4], knight.check(tour, closed=True).status) == (1, "ok")


def test_a_list_tells_of_bad_input_at_once_and_of_its_time_at_the_end():
    with pytest.raises(gambol.InputError):
        knight.list(5, start="j4")
    *tours, last = knight.list(8, time=0.01)
    assert all(tour.path for tour in tours)
    assert last.code == "out_of_time"
