"""A saved game for the storage tests to edit or damage."""

import pytest


@pytest.fixture
def file(game):
    game("hand Ann 300 h 'ATKQJh / 40' 60 160", "hand Bob 400 -m Ann=20 --throw-in")
    return game.file
