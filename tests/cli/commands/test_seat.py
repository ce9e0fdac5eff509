"""`seat` brings in a substitute or swaps two players."""

import pytest

from tests.driving import says_yes


@says_yes
def test_a_substitute_has_the_seat_but_not_the_record(game):
    game("hand Bob 300 h 210 60 160", "bid Bob 250 s", "meld --player Bob 100")
    assert "Joe takes Bob's seat." in game("seat Bob=Joe").stdout
    game("hand -m Dee=50 -m Ann=20 -t 120", "edit --end")
    careers = {p["name"]: (p["games"], p["wins"], p["bids"]) for p in game.json("stats")["players"]}
    assert careers["Bob"] == (1, 1, 1)
    assert careers["Joe"] == (1, 1, 1)
    assert game.totals == [300, 640]
    assert all("takes Bob" in game(shown).stdout for shown in ("standings", "export - --format md"))
    game.refuses("edit 1 -m Joe=10", "Bob")


def test_the_open_deal_takes_the_new_names_and_finished_deals_keep_the_old(game):
    game("hand Bob 300 h 210 60 160", "bid Bob 250 s", "seat Bob=Joe")
    assert game.json()["open_deal"]["bidder"] == "Joe"
    game("hand -m Joe=150 -m Ann=20 -t 120")
    first, second = game.json()["deals"]
    assert first["players"] == ["Ann", "Bob", "Cal", "Dee"]
    assert second["players"] == ["Ann", "Joe", "Cal", "Dee"]


@pytest.mark.parametrize("ending", ["edit --end", "edit --rule target=300"])
def test_no_seat_changes_once_the_game_is_over(game, ending):
    game("hand Bob 300 h 210 60 160", ending)
    game.refuses("seat Bob=Joe", "the game is over")


def test_a_change_of_seats_is_undone_and_leaves_no_trace_when_reversed(game):
    game("hand Bob 300 h 210 60 160")
    before = game.saved()
    game("seat Ann=bob")
    assert "Bob takes Ann's seat" in game("undo").stdout
    game("seat Bob=Bo", "seat Bo=Bob")
    assert game.saved() == before
    game.refuses("seat Ann=ann")


def test_a_rename_reaches_those_who_have_left_and_those_who_moved(game):
    game("hand Bob 300 h 210 60 160", "seat Bob=Joe Ann=Cal", "edit --rename Bob=Rob --rename Ann=Anne")
    game("edit 1 --note kept")
    assert game.last["players"] == ["Anne", "Rob", "Cal", "Dee"]
    assert [side["players"] for side in game.json()["sides"]] == [["Cal", "Anne"], ["Joe", "Dee"]]
