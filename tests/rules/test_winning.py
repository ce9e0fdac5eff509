"""Whole games end when they should, with the right winner."""

import pytest

from tests.driving import play, says_yes


@says_yes
def test_a_standard_game_to_the_end(game):
    game(
        "hand Bob 280 s 'ATKQJs / 20' 60 130",
        "bid Cal 350 d",
        "meld --player Cal 'double pinochle'",
        "meld --player Ann KQd 9d",
        "hand -m Dee=40 -t '6A 5T 4K last'",
        "hand Dee 400 -m Ann=120 --throw-in",
        "hand a 330 h run+aces 20 -t b=none",
    )
    assert game.totals == [1310, 30]
    assert game.json()["winner"] is None
    assert "Ann & Cal win." in game("hand b 250 160 80 140").stdout
    standings = game.json()
    assert game.totals == [1500, 330]
    assert standings["winner"] == "Ann & Cal"
    assert standings["winner_side"] == 0
    assert [deal["dealer"] for deal in standings["deals"]] == ["Ann", "Bob", "Cal", "Dee", "Ann"]
    for command in "hand a 250 100 0 160", "bid a 250", "adjust a=10", "meld --player a 10":
        game.refuses(command, "edit", "new --rematch")


def test_a_double_deck_game_to_the_end(pad):
    pad("new Us Them --sheet double-deck", "hand them 50 --no-marriage")
    pad("hand us 100 c 'AATTKKQQJJc / aces' 12 35", "hand t 58 20 30 30", "hand u 120 'triple aces+4' 8 28")
    assert pad.totals == [427, -51]
    pad("hand us 65 40 2 33")
    assert pad.totals == [500, -32]
    assert pad.json()["winner"] == "Us"
    assert pad.json()["dealer"] == "Them"


def test_a_cutthroat_game_to_the_end(pad):
    pad("new Ann Bob Cal --target 500", "bid --auction '250 260 pass pass' --trump h")
    pad("meld --player Cal ATKQJh", "hand -m Ann=40 -m Bob=20 -t Cal=150 -t Bob=none")
    assert pad.totals == [140, 0, 300]
    pad.refuses("hand Ann 250 100 20 150", "name")
    pad.refuses("hand Ann 250 -m a=100 -m b=0 -m c=0 -t a=150", "-t Bob=")
    assert "Cal wins." in pad("hand Ann 400 -m Bob=20 -m Cal=200 --throw-in").stdout


@pytest.mark.parametrize(
    ("rules", "commands", "winner"),
    [
        ("target=300", ["hand Bob 250 160 400 140"], 1),
        ("target=300 both_out=higher", ["hand Bob 250 160 400 140"], 0),
        ("target=300 both_out=higher", ["hand Bob 250 160 190 140"], None),
        ("target=300", ["hand Bob 300 100 400 140"], 0),
        ("target=300 must_bid_to_win=true", ["hand Bob 250 120 400 130"], None),
        ("target=300 must_bid_to_win=true", ["adjust Ann=900"], None),
        ("target=300 must_bid_to_win=true moon=300", ["adjust Ann=900", "hand Bob 250 --moon made"], 1),
        ("target=300", ["adjust Ann=300"], 0),
        ("target=0", ["hand Ann 250 1400 0 200"], None),
        ("max_deals=1", ["hand Bob 250 150 0 100"], 1),
        ("max_deals=1", ["hand Bob 250 150 100 100"], None),
        ("max_deals=1", ["hand Bob 250 150 100 100", "hand Bob 250 0 0 100"], 0),
        ("max_deals=1 dealer_stuck=false", ["adjust Ann=10", "hand --passed-out"], None),
        ("target=1500", ["hand Bob 250 150 0 100", "bid Ann 250", "edit --end"], 1),
    ],
)
@says_yes
def test_who_wins(pad, rules, commands, winner):
    pad("new Ann Bob Cal Dee " + " ".join(f"--rule {rule}" for rule in rules.split()), *commands)
    assert pad.json()["winner_side"] == winner


def test_a_tied_game_cannot_be_ended(game):
    game.refuses("edit --end", "tied")


def test_an_ended_game_edited_into_a_tie_is_on_again(game):
    assert "Play on" in game("adjust a=10", "edit --end", "edit 1 --score b=10").stdout
    assert game.json("hand a 250 150 0 100")["winner"] is None


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("--end", "Bob & Dee win by leading when play stopped."),
        ("--rule max_deals=1", "Bob & Dee win by leading after the last deal."),
        ("--rule target=250", "Ann & Cal win by going out on the bid."),
        ("--rule target=300", "Bob & Dee win."),
    ],
)
def test_the_output_says_how_the_game_was_won(game, change, why):
    assert why in game("hand a 250 150 200 100", f"edit {change}").stdout


def test_a_risen_target_is_announced_and_heads_the_pad(pad):
    pad("new Ann Bob --sheet two-hand --target 100")
    assert "rises to 350" in play(pad, "", "", "125")
    assert "game 350" in pad("standings").stdout


def test_a_risen_target_never_falls(pad):
    said = pad("new --target 1000 --rule target_step=250", "adjust us=1130 them=1000").stdout
    pad("adjust them=-500")
    assert "risen to 1,250" in said
    assert pad.json()["target"] == 1250
    assert pad.json()["winner"] is None
