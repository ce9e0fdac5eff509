"""A pipe meets none of the questions that a terminal is asked before the first deal."""

import pytest

from tests.driving import play

FOUR, DEAL = "Ann Bob Cal Dee", "hand Ann 300 h 150 60 160"
FIGURES = "Ann 300 h", "150", "60", "160"


def test_a_pipe_goes_from_the_names_to_the_first_deal(pad):
    said = play(pad, FOUR, *FIGURES)
    assert pad.totals == [310, 150]
    assert "Meld, Ann & Cal together (or Ann's cards): " in said
    assert "type each" not in said


def test_two_names_in_a_pipe_are_two_teams(pad):
    play(pad, *FIGURES, command="play Ann Bob")
    assert pad.json()["sheet"] == "standard"
    assert pad.totals == [310, 150]


def test_names_in_a_pipe_always_start_another_game(game):
    game(DEAL)
    assert "Carry on" not in play(game, command=f"play {FOUR}")
    assert game.totals == [0, 0]


def test_a_pipe_is_offered_only_the_rematch_after_a_finished_game(game):
    game(DEAL, "edit --end")
    said = play(game, "n")
    assert "Rematch? (y/n)" in said
    assert "Play again" not in said


def test_a_pipe_is_not_offered_another_sheet(pad):
    said = pad.attempt(f"play {FOUR}", "Ann 50 h\ny\n").stdout
    assert "Do you play" not in said
    assert pad.json()["sheet"] == "standard"


@pytest.mark.parametrize(("command", "mention"), [("resume", "which game"), ("edit", "what to change")])
def test_a_command_that_would_ask_a_terminal_refuses_a_pipe(game, command, mention):
    game(DEAL)
    game.refuses(command, mention, stdin="1\n")
    assert game.attempt(command, "1\n").exit_code == 2
