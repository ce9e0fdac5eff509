"""Before the first deal, `play` finds out who is playing, and which game."""

import os
import re
import time

import pytest

from tests.driving import converse

FOUR, DEAL = "Ann Bob Cal Dee", "hand Ann 300 h 150 60 160"
NAMES, LEAVE = ("Us and Them): ", FOUR), ("trump): ", "quit")
OWN_RULES = [NAMES, ("Number [1]: ", "7"), ("(120)? [single]: ", ""), ("[150]: ", "15"), *[("]: ", "")] * 13]


def listed_sheets(said):
    return re.findall(r"\(([a-z-]+)\)$", said.split("Which game")[1].split("Number")[0], re.MULTILINE)


def saved_games(home):
    return list((home / "games").glob("*.toml"))


def leave_alone(pad, hours):
    then = time.time() - hours * 3600
    os.utime(pad.file, (then, then))


@pytest.mark.parametrize(("answer", "sheet"), [("", "standard"), ("2", "double-deck")])
def test_the_game_is_chosen_from_a_list_and_no_default_is_set(pad, answer, sheet):
    converse("play", NAMES, ("Number [1]: ", answer), LEAVE)
    assert pad.json()["sheet"] == sheet
    assert pad.json("sheets")["default"] is None


def test_a_default_is_not_asked_for(pad):
    pad("sheets --default double-deck")
    converse("play", NAMES, LEAVE)
    assert pad.json()["sheet"] == "double-deck"


def test_enter_at_the_list_gives_the_last_game_of_that_many_players(pad):
    pad(f"new {FOUR} --sheet double-deck", "new Ann Bob Cal --sheet simplified", "adjust a=1", "edit --end")
    converse("play", ("(Y/n): ", "n"), NAMES, ("Number [2]: ", ""), LEAVE)
    assert pad.json()["sheet"] == "double-deck"


def test_the_row_with_last_times_rules_comes_before_the_one_with_its_name(pad):
    pad(f"new {FOUR}", "edit --rule target=1000", "rules --save ours")
    converse(f"play {FOUR}", ("Play by ours, as last time? (Y/n): ", ""), LEAVE)
    assert pad.json()["sheet"] == "ours"


def test_a_no_to_last_times_game_brings_the_list(pad):
    pad(f"new {FOUR} --sheet pagat")
    converse(f"play {FOUR}", ("as last time? (Y/n): ", "n"), ("Number [1]: ", ""), LEAVE)
    assert pad.json()["sheet"] == "standard"


def test_the_seating_is_said_back_and_back_leads_up_to_the_names(pad):
    five = ("Us and Them): ", "Gran Joe Mary Ann Pete")
    into_the_questions = ("Number [1]: ", "something"), ("[double]: ", ""), ("worth? [15]: ", "back")
    out_again = ("[double]: ", "back"), ("Number [1]: ", "back")
    four = ("Us and Them): ", "Gran, Joe, Mary Ann, Pete"), ("Number [1]: ", "")
    said = converse("play", five, *into_the_questions, *out_again, *four, LEAVE)
    assert "Five players: Gran, Joe, Mary, Ann and Pete, each alone." in said
    assert "Four players: Gran & Mary Ann against Joe & Pete." in said
    assert "Gran & Mary Ann against Joe & Pete, standard rules, game 1,500" in said


def test_each_row_for_four_fits_a_line_and_says_who_wins(pad):
    pad("rules --sheet double-deck-club --rule both_out=higher --save our-rules")
    said = converse("play", NAMES, ("Number [2]: ", "quit"))
    rows = said.split("play?\n")[1].split("\nNumber")[0].splitlines()
    assert all(row[2].isdigit() for row in rows)
    assert rows[0].endswith("20 to meld, 20 to save, game 500, high score wins (our-rules)")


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
    said = converse("play", *OWN_RULES, ("[our-rules]: ", ""), LEAVE)
    assert "How many play" not in said
    assert pad.json()["sheet"] == "our-rules"
    assert pad.json("rules --sheet our-rules")["rules"]["target"] == 150


def test_a_sheet_that_was_given_is_not_asked_for(pad):
    converse("play --sheet pagat", NAMES, LEAVE)
    assert pad.json()["sheet"] == "pagat"


@pytest.mark.parametrize(
    "turns",
    [[NAMES, ("Number [1]: ", "quit")], [*OWN_RULES, ("[our-rules]: ", "quit")]],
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
    said = converse("play", ("Us and Them): ", "Ann Bob Cal"), ("Number [1]: ", ""), LEAVE)
    assert listed_sheets(said)[0] == "cutthroat"
    assert "standard" not in listed_sheets(said)


def test_a_couple_may_join_their_names_with_and(pad):
    converse("play", ("Us and Them): ", "Ruth and Walt"), ("[players]: ", ""), (": ", "quit"))
    assert [side["name"] for side in pad.json()["sides"]] == ["Ruth", "Walt"]


def test_last_times_game_is_not_said_to_have_a_rule_that_was_not_kept(pad):
    pad(f"new {FOUR} --sheet pagat", "edit --rule target=1000", "adjust Ann=5", "edit --end")
    converse(f"play {FOUR}", ("without that game's own changes? (Y/n): ", ""), LEAVE)
    assert pad.json()["target"] == 1500
