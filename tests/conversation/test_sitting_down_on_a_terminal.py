"""Before the first deal, `play` finds out who is playing, and which game."""

import os
import re
import sys
import time

import pytest

from tests.driving import converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

FOUR, DEAL = "Ann Bob Cal Dee", "hand Ann 300 h 150 60 160"
NAMES, LEAVE = ("Us and Them): ", FOUR), ("trump): ", "quit")
FORGET = "without asking? (y/N): ", ""
OWN_RULES = [NAMES, ("Number [1]: ", "7"), ("(120)? [single]: ", ""), ("[150]: ", "15"), *[("]: ", "")] * 12]


def listed_sheets(said):
    return re.findall(r"\(([a-z-]+)\)$", said.split("Which game")[1].split("Number")[0], re.MULTILINE)


def saved_games(home):
    return list((home / "games").glob("*.toml"))


def leave_alone(pad, hours):
    then = time.time() - hours * 3600
    os.utime(pad.file, (then, then))


@pytest.mark.parametrize(("answer", "sheet"), [("", "standard"), ("2", "double-deck")])
def test_the_game_is_chosen_from_a_list_and_enter_does_not_remember_it(pad, answer, sheet):
    converse("play", NAMES, ("Number [1]: ", answer), FORGET, LEAVE)
    assert pad.json()["sheet"] == sheet
    assert pad.json("sheets")["default"] is None


def test_a_remembered_game_is_not_asked_for_again(pad):
    converse("play", NAMES, ("Number [1]: ", "2"), ("(y/N): ", "y"), LEAVE)
    assert pad.json("sheets")["default"] == "double-deck"
    pad("hand Ann 50 h 30 10 25", "edit --end")
    converse("play", ("(Y/n): ", "n"), ("Us and Them): ", "Eve Fay Gus Hal"), LEAVE)
    assert pad.json()["sheet"] == "double-deck"


def test_the_list_has_what_fits_with_the_tables_own_first(pad):
    pad("rules --sheet simplified --save family")
    said = converse("play", NAMES, ("Number [2]: ", "99"), ("from 1 to", "quit"))
    sheets = listed_sheets(said)
    assert sheets[:2] == ["family", "standard"]
    assert sheets.index("double-deck") < sheets.index("double-deck-club")
    assert not {"two-hand", "cutthroat", "five-hand"} & set(sheets)


def test_a_default_that_does_not_fit_is_kept_and_another_sheet_is_fitted(pad):
    pad("sheets --default two-hand")
    converse("play", ("Us and Them): ", "Ann Bob Cal"), ("Number [1]: ", "simplified"), LEAVE)
    assert pad.json()["sheet"] == "simplified"
    assert pad.json("rules")["rules"]["players"] == 3
    assert pad.json("sheets")["default"] == "two-hand"


def test_the_last_choice_builds_a_sheet_without_asking_how_many_play(pad):
    said = converse("play", *OWN_RULES, ("[our-rules]: ", ""), FORGET, LEAVE)
    assert "How many play" not in said
    assert pad.json()["sheet"] == "our-rules"
    assert pad.json("rules --sheet our-rules")["rules"]["target"] == 150


def test_a_sheet_that_was_given_is_not_asked_for(pad):
    converse("play --sheet pagat", NAMES, LEAVE)
    assert pad.json()["sheet"] == "pagat"


@pytest.mark.parametrize(
    "turns",
    [
        [NAMES, ("Number [1]: ", "quit")],
        [*OWN_RULES, ("[our-rules]: ", "family"), ("(y/N): ", "quit")],
    ],
    ids=["at the list", "at the last question"],
)
def test_nothing_is_saved_until_the_game_is_settled(home, turns):
    converse("play", *turns)
    assert not [path for path in home.rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    ("command", "turns", "sheet"),
    [
        ("play Al Marge", [("two teams? [players]: ", ""), ("to skip): ", "quit")], "two-hand"),
        ("play Al Marge", [("two teams? [players]: ", "teams"), LEAVE], "standard"),
        ("play", [("Them): ", "Al Marge"), ("[players]: ", "two players"), ("skip): ", "quit")], "two-hand"),
        ("play Al Marge --sheet pagat", [LEAVE], "pagat"),
    ],
)
def test_two_names_are_two_players_or_two_teams(pad, command, turns, sheet):
    converse(command, *turns)
    assert pad.json()["sheet"] == sheet


def test_after_a_finished_game_the_same_people_play_again(pad, home):
    pad(f"new {FOUR} --sheet pagat", DEAL, "edit --end")
    converse("play", ("Play again with Ann, Bob, Cal and Dee", ""), LEAVE)
    assert len(saved_games(home)) == 2
    assert pad.json()["sheet"] == "pagat"
    assert pad.totals == [0, 0]


def test_the_same_command_offers_to_carry_on_with_the_score(game, home):
    game(DEAL)
    leave_alone(game, hours=11)
    said = converse(f"play {FOUR}", ("Carry on with it? (Y/n): ", ""), LEAVE)
    assert "Ann & Cal 310, Bob & Dee 150" in said.split("Carry on")[0]
    assert len(saved_games(home)) == 1
    assert game.totals == [310, 150]


def test_declining_to_carry_on_starts_afresh_and_keeps_the_old_game(game, home):
    game(DEAL)
    converse(f"play {FOUR}", ("Carry on with it? (Y/n): ", "n"), LEAVE)
    assert len(saved_games(home)) == 2
    assert game.totals == [0, 0]


STARTING_AFRESH = {  # what was done; how many hours ago; what follows `play`
    "after 12 hours": ([DEAL], 12.1, FOUR),
    "other rules": ([DEAL], 0, f"{FOUR} --rule set_scores=zero"),
    "other seats": ([DEAL], 0, "Ann Cal Bob Dee"),
    "no deal": ([], 0, FOUR),
    "a finished game": ([DEAL, "edit --end"], 0, FOUR),
}


@pytest.mark.parametrize(("done", "hours", "typed"), STARTING_AFRESH.values(), ids=STARTING_AFRESH)
def test_any_other_game_starts_at_once(game, home, done, hours, typed):
    game("standings", *done)
    leave_alone(game, hours)
    converse(f"play {typed}", LEAVE)
    assert len(saved_games(home)) == 2


def test_four_names_and_then_figures_meet_no_other_question(pad):
    figures = ("trump): ", "Ann 300 h"), ("cards): ", "150"), ("cards): ", "60"), ("Cal: ", "160")
    converse(f"play {FOUR}", *figures, LEAVE)
    assert pad.totals == [310, 150]


def test_three_names_see_no_game_twice(pad):
    said = converse(
        "play", ("Us and Them): ", "Ann Bob Cal"), ("Number [1]: ", ""), FORGET, LEAVE, columns=200
    )
    assert listed_sheets(said)[0] == "cutthroat"
    assert "standard" not in listed_sheets(said)


def test_a_couple_may_join_their_names_with_and(pad):
    converse("play", ("Us and Them): ", "Ruth and Walt"), ("[players]: ", ""), (": ", "quit"))
    assert [side["name"] for side in pad.json()["sides"]] == ["Ruth", "Walt"]
