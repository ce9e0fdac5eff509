"""Speech away from `play`'s own questions: in arguments, the guided edit, a club table and the calculator."""

import pytest

from tests.driving import converse, play
from tests.speech.tables import BID, MELD, SCORED, sit

# fmt: off
SURE = [  # the game so far, the command, and the same in notation
    (BID, "hand Bob 310 s 'one eighty' 'forty points' 'one sixty'", "hand b 310 s 180 40 160"),
    (BID, "hand Bob 310 s -m 'b+d=one eighty' -m a+c=forty -t 'one sixty'", "hand b 310 s 180 40 160"),
    (BID, "bid Bob took it for three ten in spades", "bid b 310 s"),
    (MELD, "meld --player Cal two nines", "meld --player Cal dix+dix"),
    (MELD, "meld --player Cal forty points", "meld --player Cal 40"),
    (SCORED, "edit 1 -t 'one sixty'", "edit 1 -t 160"),
    (SCORED, "edit 1 -m 'b+d=eighty points'", "edit 1 -m b+d=80"),
]
# fmt: on


@pytest.mark.parametrize(("at", "command", "notation"), SURE, ids=[case[1] for case in SURE])
def test_a_sure_argument_is_saved_as_its_notation(pad, at, command, notation):
    deals = sit(pad, at)
    pad(command)
    heard = deals()
    pad("undo", notation)
    assert deals() == heard


@pytest.mark.parametrize(
    ("at", "command", "reading"),
    [
        (BID, "bid Bob 310 spaeds", "bid Bob 310 spades"),
        (BID, "bid Bob 310 spaeds --json", "bid Bob 310 spades"),
        (BID, "hand Bob 310 s 18o 40 160", "hand Bob 310 spades -m 180 -m 40 -t 160"),
        (MELD, "meld --player Cal 4o", "meld --player Cal 40"),
        (SCORED, "edit 1 -t 16o", "edit 1 -t 160"),
    ],
)
def test_a_likely_argument_is_named_and_refused(pad, at, command, reading):
    sit(pad, at)
    pad.refuses(command, f"It may mean: scorepad {reading}\n")


@pytest.mark.parametrize(
    ("at", "command"), [(BID, "hand Bob 310 s 180 'down 40' 160"), (MELD, "meld --player Cal down 40")]
)
def test_a_groundless_argument_gets_no_guess(pad, at, command):
    sit(pad, at)
    assert "may mean" not in pad.refuses(command)


def test_a_count_of_tricks_is_not_saved_as_points(game):
    game.refuses("hand Bob 310 s 180 40 '7 tricks'")


def test_the_guided_edit_hears_new_values_and_keeps_others(pad):
    sit(pad, SCORED)
    play(pad, "edit 1", "same", "two twenty", "no change", "took 160")
    assert pad.totals == [380, 150]


def test_the_guided_edit_refuses_a_guess_from_a_pipe(pad):
    sit(pad, SCORED)
    pad.refuses("play", "It may mean", stdin="edit 1\n\n22o\n\n\n")


def test_a_club_table_is_heard(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1")
    lines = "Ann took it for three hundred", "two hundred", "sixty.", "took 150", ""
    assert "this table's slip" in play(pad, *lines, command="club play Dee")
    assert sorted(pad.json("club")["rounds"][0]["tables"][0]["scores"]) == [160, 350]
    pad.refuses("club play Dee", "It may mean: in the last deal", stdin="I meant 160\n")


@pytest.mark.parametrize(
    ("spoken", "notation"),
    [
        ("two jacks of diamonds and two queens of spades", "JJd QQs"),
        ("clubs are trump, KQ of hearts and 9 of clubs", "--trump c KQh 9c"),
        ("--trump h A 10 K Q J of trump", "--trump h ATKQJh"),
        ("--trump h AH XH KH QH JH", "--trump h ATKQJh"),
        ("'spades K Q hearts - diamonds J clubs 9'", "KQs Jd 9c"),
        ("--trump h 4 kings and two nines", "--trump h kings+dix+dix"),
    ],
)
def test_the_calculator_counts_what_is_said(pad, spoken, notation):
    assert pad.json(f"meld {spoken}") == pad.json(f"meld {notation}")


def test_the_calculator_refuses_a_guess_from_a_pipe(pad):
    pad.refuses(
        "meld --trump h a run and a pinochel", "It may mean: scorepad meld --trump hearts run+pinochle"
    )


@pytest.mark.parametrize(
    "hand", ["S:KQ H:- D:J C:-", "♠KQ ♥- ♦J ♣-", "H:- S:KQ C:- D:J", "spades are trump KS QS JD AH"]
)
def test_the_calculator_takes_a_void_suit_and_cards_that_meld_nothing(pad, hand):
    assert pad.json(["meld", "--trump", "s", hand])["counts"][0]["total"] == 80


def test_a_count_of_tricks_in_an_argument_gets_no_guess(game):
    assert "It may mean" not in game.refuses("hand a 300 h -m 200 -m 60 -t '7 tricks'")


def test_in_the_guided_edit_one_players_meld_is_their_own(game):
    game("hand a 320 h 210 60 160")
    game("play", stdin="edit 1\n\nCal has 40\n180\n\n\n")
    assert game.last["meld"] == [220, 60]


def test_we_in_an_argument_is_asked_about_or_refused(game):
    command = "hand a 300 h -m 200 -m 60 -t 'we took 160'"
    game.refuses(f"{command} --yes", 'which side is "we"?')
    converse(command, ('Which side is "we"?', "2"))
    assert game.last["tricks"] == [90, 160]


def test_tricks_that_name_another_side_are_theirs(game):
    game("hand a 300 h -m 200 -m 60 -t 'Bob took 90'")
    assert game.last["tricks"] == [160, 90]


@pytest.mark.parametrize("hand", ["JD2 QS", "jacks"])
def test_a_count_or_a_name_run_in_among_cards_is_only_a_guess(pad, hand):
    pad.refuses(["meld", "--trump", "c", hand + " KC QC"], "It may mean")
