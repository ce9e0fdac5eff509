"""`edit` corrects a deal, a rule or a name."""

import pytest

from tests.driving import says_yes


def test_tricks_and_endings_clear_each_other(played):
    assert played.json("edit 1 --throw-in")["deals"][0]["tricks"] == [None, None]
    assert played.json("edit 1 --score a=1 --score b=2")["deals"][0]["scores"] == [1, 2]
    assert played.json("edit 1 --score b=3")["deals"][0]["scores"] == [1, 3]
    assert played.json("edit 1 -t b=50")["deals"][0]["scores"] == [350, 110]


def test_meld_corrected_to_short_clears_the_tricks(pad):
    pad("new --sheet double-deck-club", "hand us 50 30 20 25", "edit 1 -m us=18")
    assert pad.last["result"] == "short-meld"
    assert pad.last["scores"] == [-50, 20]
    pad.refuses("edit 1 -m us=30", "-t Us=")


def test_a_finished_deal_must_stay_finished(game):
    game("hand Ann 400 -m Bob=60 --throw-in")
    game.refuses("edit 1 -t 160", "meld of Ann & Cal")


def test_a_passed_out_deal_can_be_corrected_both_ways(pad):
    pad("new --rule dealer_stuck=false", "hand us 250 150 0 100", "edit 1 --passed-out")
    assert pad.last["bidder"] is None
    assert pad.totals == [0, 0]
    pad("edit 1 --bidder them --bid 250 -m 150 -m 0 -t 100")
    assert pad.totals == [150, 250]


@says_yes
def test_deals_after_an_earlier_win_are_kept_and_can_come_back(played):
    assert "out of the totals" in played("edit 1 -m Ann=1400").stdout
    assert [deal["in_totals"] for deal in played.json()["deals"]] == [True, False]
    assert "After the game was won" in played("standings").stdout
    played("edit 1 -m Ann=150")
    assert played.totals == [450, 430]


def test_an_adjustment_can_be_edited(game):
    game("adjust Ann=10 Bob=20", "edit 1 --score Bob=30 --note paper")
    assert game.totals == [10, 30]
    assert game.last["note"] == "paper"
    game.refuses("edit 1 --bid 250", "adjustment")


def test_a_new_rule_revalues_cards_names_and_piles(game):
    game("hand Ann 250 h run QSJD -t '8A 8T'", "edit --rule run=250,1500 --rule card_points=11,10,4,3,2")
    assert game.totals == [418, 122]


@pytest.mark.parametrize("rule", ["min_bid=260", "min_meld=200", "save_meld=trick"])
def test_a_rule_that_unsettles_a_deal_is_refused(pad, rule):
    pad("new --rule save_meld=always", "hand us 250 100 20 250")
    pad.refuses(f"edit --rule {rule}", "deal 1")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("edit 3 --bid 300", "1 to 2"),
        ("edit 0 --delete", "no deal 0"),
        ("edit x --delete", "whole number"),
        ("edit 1", "what to change"),
        ("edit --bid 300", "which deal"),
        ("edit 1 --end", "whole game"),
        ("edit 1 --delete --bid 300", "--delete"),
        ("edit --rename Ann=bob", "two players"),
        ("edit --rename Ann", "OLD=NEW"),
        ("edit --rule players=3", "three players"),
    ],
)
def test_edits_that_are_refused(played, command, complaint):
    played.refuses(command, complaint)


def test_changing_the_dealer_drops_the_auction(game):
    game("hand --auction '250 pass pass pass' 150 0 100", "edit 1 --dealer Cal")
    assert game.last["dealer"] == "Cal"
    assert game.last["bidder"] == "Bob"
    assert "auction =" not in game.file.read_text()


@pytest.mark.parametrize("old", ["--throw-in", "-t 100"])
def test_a_new_contract_drops_the_old_ending_and_tricks(game, old):
    game("bid Ann 250", f"edit 1 {old}", "bid Bob 300")
    assert game.json()["open_deal"]["tricks"] == [None, None]
    assert "ending" not in game.file.read_text()


def test_sides_cannot_change_in_mid_game(pad):
    pad("new Ann Bob Cal Dee Eve Fay", "hand a 75 -m 60 -m '10 / 4 / 2' -t 30")
    pad.refuses("edit --rule sides=3", "who plays with whom")
    pad.refuses("edit 1 -m 'Bob=10 / 4'", "three partners")
    pad("edit 1 -m a+c+e=70")
    assert pad.totals == [100, 61]


def test_a_rename_is_held_to_the_length_of_any_value(game):
    game.refuses(["edit", "--rename", "Ann" + "=" * 5000], "Ann===", "too long")


def test_a_game_moves_to_another_sheet_and_its_old_house_rules_are_named(pad):
    pad("new Ann Bob Cal Dee --rule min_bid=50", "bid Ann 50 h")
    assert "dropped: min_bid=50" in pad("edit --sheet double-deck --rule min_meld=20").stdout
    assert pad.json()["sheet"] == "double-deck"
    assert pad.json("rules")["house_rules"] == ["min_meld"]
    assert pad.json()["open_deal"]["bid"] == 50


def test_a_change_of_sheet_is_undone(played):
    before = played.saved()
    played("edit --sheet pagat", "undo")
    assert played.saved() == before


def test_another_sheet_is_fitted_to_the_players(pad):
    pad("new Ann Bob Cal", "edit --sheet simplified")
    assert pad.json("rules")["rules"]["players"] == 3


@pytest.mark.parametrize(
    ("typed", "mention"),
    [("--sheet double-deck", "deal 1"), ("--sheet nonesuch", "nonesuch"), ("1 --sheet pagat", "whole game")],
)
def test_changes_of_sheet_that_are_refused(played, typed, mention):
    played.refuses(f"edit {typed}", mention)


@pytest.mark.parametrize("change", ["--rule set_scores=zero", "--sheet pagat --rule set_scores=zero"])
def test_new_rules_say_which_deals_they_rescored_and_ask_a_script_nothing(played, change):
    said = played("hand Cal 400 s 40 20 100", f"edit {change}").stdout
    assert [line for line in said.splitlines() if line.startswith("In deal")] == [
        "In deal 3, the score of Ann & Cal goes from -400 to 0 (+400)."
    ]


def test_a_rename_mentions_seat_once_there_are_deals(game):
    assert "seat" not in game("edit --rename Ann=Anne").stdout
    assert "seat" in game("hand Bob 250 150 20 130", "edit --rename Bob=Joe").stdout
