"""The language of sentences, from Rust and from Python."""

import pytest

import gambol


@pytest.fixture
def russian():
    gambol.set_language("ru")
    yield
    gambol.set_language("en")


def test_the_language_reaches_batches_and_the_packages_own_errors(russian):
    results = gambol.cube.solve_many(["(1+)", "R Q"], threads=2)
    assert [result.code for result in results] == ["twisted_corner", "unknown_move"]
    assert results[1].reason == "«Q» — не ход."
    with pytest.raises(gambol.InputError, match="не может иметь тип int"):
        gambol.cube.solve(5)


def test_an_unknown_language_is_refused_with_those_that_there_are():
    assert gambol.languages()["ru"] == "Русский"
    with pytest.raises(gambol.InputError, match=r"en \(English\)"):
        gambol.set_language("tlh")
