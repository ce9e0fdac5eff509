"""A terminal asks about a doubtful answer, but not about a doubtful argument."""

import sys

import pytest

from tests.driving import converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_a_doubt_is_asked_before_anything_is_saved(game):
    game("bid a 250 h")
    declined = ("cards): ", "QS/JD"), ("QS JD? (y/n)", "n"), ("Keep it as typed?", "back")
    kept = ("cards): ", "A's"), ("aces around 100? (y/n)", "n"), ("Keep it as typed?", "y")
    said = converse("play", *declined, *kept, ("Meld, Cal", "quit"))
    assert 'Ann = "AS"' in game.file.read_text()
    assert said.count("Warning") == 2


def test_a_doubt_in_the_arguments_asks_nothing_even_on_a_terminal(game):
    assert "Warning" in converse("hand a 250 h -m Ann=QS/JD", ("Meld, Bob", "0"), ("Trick points", "220"))
