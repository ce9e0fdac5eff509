"""Typed meld, bids and figures find their place in a deal, or are refused."""

import pytest

from tests.driving import play, says_yes


@pytest.mark.parametrize(
    ("commands", "meld"),
    [
        (["meld --player Bob 100"], None),
        (["meld --player Bob 100", "meld --player Dee 20"], 120),
        (["meld --player Bob 100", "edit 1 -m Dee=20"], 120),
        (["meld --player Bob 100", "edit 1 -m Bob=40"], 40),
        (["edit 1 -m Bob=100", "edit 1 -m Dee=20"], 20),
        (["edit 1 -m Bob=100", "meld --player Dee 20"], None),
        (["edit 1 -m Bob=100/20", "edit 1 -m Bob=10"], 30),
        (["edit 1 -m Bob+Dee=100/20", "edit 1 -m Bob=10"], 110),
        (["edit 1 -m Bob=100/20", "edit 1 -m d+b=10"], 10),
    ],
)
def test_a_players_own_meld_and_a_sides_whole(game, commands, meld):
    game("bid Cal 250", *commands)
    assert game.json()["open_deal"]["meld"] == [None, meld]


def test_what_is_replaced_is_shown(game):
    assert (
        "Replaced: meld of Ann & Cal 100."
        in game("bid a 250", "edit 1 -m a=100", "meld --player c 20").stdout
    )


def test_a_new_bidder_does_not_inherit_the_trump(game):
    game("bid Ann 250 h")
    assert game.json("bid Bob 260")["open_deal"]["trump"] is None


@pytest.mark.parametrize("contract", ["Bob 250", "Ann 260", "Ann 250 s"])
@says_yes
def test_another_contract_does_not_swallow_meld(game, contract):
    game("bid Ann 250 h", "meld --player Ann 100")
    game.refuses(f"bid {contract}", "hand", "edit 1", "undo")
    assert game.json("hand Ann 250 -m Cal=50 -m Bob=0 -t 100")["deals"][0]["scores"] == [250, 150]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ("-m 100 -t 150", "bidders first"),
        ("-m 100 -m Bob=0 -t 150", "needs its name"),
        ("-m a=100 -m a=20 -m b=0 -t 150", "twice"),
        ("-m a+c=100 -m c=20 -m b=0 -t 150", "Keep one"),
        ("100 0 -t 15", "150?"),
        ("100 0 -t 1500", "150?"),
        ("100 0 -t 150 -t 110", "add up to 260"),
        ("100 0 -t a=150 -t c=150", "twice"),
        ("100 0 -t 9A", "deck has 8"),
        ("100 0 -t '2A 3A'", "twice"),
        ("100 0 -t '2A last' -t '6A last'", "only one"),
        ("100 0 -t '5 10'", "cannot come to 5"),
        ("100 0 -t none -t none", "add up to 0"),
        ("100 0 150 -t 150", "again"),
        ("100 0 150 --bid 260", "twice"),
        ("100 0 150 --trump h --trump s", "Keep one"),
        ("stars 100 0 150", '"stars"'),
    ],
)
def test_figures_that_are_refused(game, values, complaint):
    game.refuses(f"hand Ann 250 {values}", complaint)


def test_the_same_bid_twice_is_said_again(game):
    assert "Ann bid 300" in game("bid Ann 300", "bid Ann 300").stdout


def test_an_adjustment_goes_before_the_open_deal(game):
    game("bid Bob 250", "adjust Cal=+20 Dee=–50 --note paper")
    standings = game.json()
    assert [(deal["result"], deal["scores"]) for deal in standings["deals"]] == [("adjustment", [20, -50])]
    assert standings["open_deal"]["number"] == 2
    assert standings["dealer"] == "Ann"
    game.refuses("adjust 50", "whose")


@pytest.mark.parametrize(
    ("answers", "meld"),
    [
        (["150", "+20"], [170, None]),
        (["150", "60", "+20"], [150, 80]),
        (["150", "60", "Cal=+pino"], [190, 60]),
        (["Cal 40 Ann 150", "Cal +marriage"], [210, None]),
        (["Cal 40, Ann 150"], [190, None]),
        (["Cal=run Ann=KQs"], [170, None]),
        (["roundhouse", "+run"], [350, None]),
        (["run", "+roundhouse"], [350, None]),
        (["ATKQJh / 0", "Ann +20", "Ann +dix"], [180, None]),
    ],
)
@says_yes
def test_meld_by_name_and_meld_forgotten(game, answers, meld):
    play(game, "a250h", *answers)
    assert game.json()["open_deal"]["meld"] == meld


def test_forgotten_meld_says_whose(game):
    game("hand a 250 h -m ATKQJh -m 60 -t 100")
    assert "Bob & Dee: 60 + 20 = 80" in game("edit 1 -m +20").stdout
    game("edit 1 -m Ann=+20")
    assert game.last["meld"] == [170, 80]


@pytest.mark.parametrize(
    "answers", [["+20"], ["150", "+KQs"], ["150", "Ann=+KQs"], ["Ann=150", "Cal=+20"], ["150", "+20/20"]]
)
def test_what_cannot_be_added(game, answers):
    play(game, "a250h", *answers[:-1])
    game.refuses("play", "add", stdin=answers[-1] + "\n")


@pytest.mark.parametrize(
    ("cards", "more"),
    [("QsJd", "pinochle"), ("ATKQJh", "run"), ("KQs KQh KQd KQc", "run"), ("ATKQJh", "roundhouse")],
)
def test_a_name_cannot_be_added_to_cards_that_it_would_share(game, cards, more):
    game("bid Ann 300 h", f"meld --player Ann {cards}")
    game.refuses(f"meld --player Ann +{more}", "whole hand")
