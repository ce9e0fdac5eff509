"""A game in progress for the tests of `undo` and `edit` to correct."""

import pytest


@pytest.fixture
def played(game):
    game("hand Ann 300 h 150 60 160", "hand Bob 250 150 20 130")
    return game
