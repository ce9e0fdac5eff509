"""A command that cannot be read as it was typed is read as the one that was meant, which is shown."""

import subprocess
import sys

import pytest

from tests.driving import environment
from tests.speech.tables import BID, DOUBLE, MELD, SCORED, THREE, sit

WORDS = ("Will Mark Pat Sue --sheet simplified",)

# fmt: off
SURE = [  # the game so far, what is typed, and what it is read as
    (BID, "hand Bob 310 s -m 180 40 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160"),
    (BID, "hand Bob 310 s --meld 180,40 --tricks 160/90", "hand Bob 310 spades -m 180 -m 40 -t 160 -t 90"),
    (BID, "hand Bob 310 s -m 180,140 -t 120,130", "hand Bob 310 spades -m 180 -m 140 -t 120 -t 130"),
    (BID, "hand Bob 310 s -m Ann:40 -m 'Bob: 180' -t 160", "hand Bob 310 spades -m Ann=40 -m Bob=180 -t 160"),
    (BID, "hand Bob 310 s -m Bob 180 -m Cal 40 -t 160", "hand Bob 310 spades -m Bob=180 -m Cal=40 -t 160"),
    (BID, "hand Bob 310 s -m '180 for Bob, 40 for Cal' -t 160",
        "hand Bob 310 spades -m Bob=180 -m Cal=40 -t 160"),
    (BID, "hand Bob 310 s -m Ann/Cal:40 -m 'Bob and Dee: 180' -t 160",
        "hand Bob 310 spades -m 180 -m 40 -t 160"),
    (BID, "hand Bob 310 s -m defenders=40 bidders=180 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160"),
    (BID, "hand Bob 310 s -m Ann=0,Bob=150,Cal=40,Dee=30 -t Cal:90",
        "hand Bob 310 spades -m Ann=0 -m Bob=150 -m Cal=40 -m Dee=30 -t Cal=90"),
    (BID, "hand Bob 310 s meld=Bob:180,Ann:40 -t 160", "hand Bob 310 spades -m Bob=180 -m Ann=40 -t 160"),
    (BID, "hand -m 180 40 -t 160 Bob 310 s", "hand Bob 310 spades -m 180 -m 40 -t 160"),
    (BID, "hand Bob, 310, s -m 180, 40 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160"),
    (BID, "hand --bid Bob 310 s -m ATKQJs KQd -m 40 -t 160",
        'hand Bob 310 spades -m "AS 10S KS QS JS KD QD" -m 40 -t 160'),
    (BID, "hand Bob 310 s -m Bob:QSx2 JDx2 -m Ann:9.KQ.. -t 160",
        'hand Bob 310 spades -m Bob="QS QS JD JD" -m Ann="9S KH QH" -t 160'),
    (BID, "hand Bob 310 s -m 0 40 --throw-in --note 'bad luck'",
        'hand Bob 310 spades -m 0 -m 40 --throw-in --note "bad luck"'),
    (WORDS, "hand Mark 25 s -m Will 9 Mark 15 -t 13", "hand Mark 25 spades -m Will=9 -m Mark=15 -t 13"),
    (DOUBLE, "hand Bob 52 s -m 31 22 -t 28 22", "hand Bob 52 spades -m 31 -m 22 -t 28 -t 22"),
    (THREE, "hand -m Ann:200 Bob:40 Cal:0 -t Ann:120 Bob:60",
        "hand -m Ann=200 -m Bob=40 -m Cal=0 -t Ann=120 -t Bob=60"),
    (SCORED, "edit 1 -m Bob 80", "edit 1 -m Bob=80"),
    (MELD, "meld --player Cal 2xQS 2xJD", "meld --player Cal QS QS JD JD"),
]
GUESSES = [  # likewise, and the exit status where nobody can be asked
    ("hand Bob 310 s -m 180/40 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160", 1),
    ("hand Bob/Dee 310 s -m 180 -m 40 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160", 1),
    ("hand Bob 310 --trump spaeds 180 40 160", "hand Bob 310 spades -m 180 -m 40 -t 160", 1),
    ("hand Bob 310 s --opp-meld 40 -m 180 -t 160", "hand Bob 310 spades -m 180 -m 40 -t 160", 2),
    ("hand Bob 310 s --bob 180 --ann 40 -t 160", "hand Bob 310 spades -m Bob=180 -m Ann=40 -t 160", 2),
    ("bid -b Bob --bid 310 --suit s", "bid Bob 310 spades", 2),
    ("meld -t hearts KH QH", "meld --trump hearts KH QH", 2),
    ("meld --sheet pagat -trump h --cards 'KH QH'", "meld --sheet pagat --trump hearts KH QH", 2),
    ("meld --trump haerts KH QH", "meld --trump hearts KH QH", 1),
]
NO_GUESS = [  # what is typed, and what the refusal points at
    ("hand Bob 310 s -m 100 80 40 0 -t 160", "say whose it is"),
    ("hand Bob 310 s -m 'Bob: KS QX' -m Ann:40 -t 160", '"QX"'),
    ("hand Bob 310 s -m Zed:180 -m Ann:40 -t 160", "Zed"),
    ("hand Bob 310 s -m 180 -m 40 -t 160 --colour red", "--colour"),
    ("hand Bob 310 s -m Zed=180 -m Ann=40 -t 160", "Ann, Bob"),
    ("hand Bob 310 s -m us=180 them=40 -t 160", 'which side is "we"?'),
    ("meld --trump h ATKQJh KQ", '"KQ" has no suit'),
    ("meld --trump h KH QH 9", '"9" has no suit'),
    ("meld --trump h ATKQJ.KQ9.AJT9", "has no suit"),
    ("meld --trump h AH 1H KH", '"1"'),
    ("meld --trump h QS x2 x2 JD", "x"),
    ("stats this year", 'stats --since "this year"'),
    ("standings last", "such as 2,"),
]
# fmt: on


@pytest.mark.parametrize(("at", "typed", "meant"), SURE, ids=[case[1] for case in SURE])
def test_a_sure_command_is_shown_and_does_what_it_shows(pad, at, typed, meant):
    deals = sit(pad, at)
    assert pad(typed).stdout.startswith(f"Read as: scorepad {meant}\n")
    heard = deals()
    assert "Read as" not in pad("undo", meant).stdout
    assert deals() == heard


def test_json_is_alone_on_standard_output(game):
    assert game.json("hand Bob 310 s -m 180 40 -t 160")["deals"][0]["meld"] == [40, 180]


@pytest.mark.parametrize("command", ["hand Bob 310 s 'one eighty' 40 160", "meld KS QS JD spades are trump"])
def test_speech_in_its_right_place_is_shown_too(game, command):
    assert "Read as" in game(command).stdout


@pytest.mark.parametrize(("typed", "meant", "status"), GUESSES, ids=[case[0] for case in GUESSES])
def test_a_guess_is_refused_with_the_command_to_type(game, typed, meant, status):
    game.refuses(typed, f"It may mean: scorepad {meant}\n")
    assert game.attempt(typed).exit_code == status
    game(meant)


@pytest.mark.parametrize(("typed", "pointed_at"), NO_GUESS, ids=[case[0] for case in NO_GUESS])
def test_with_no_guess_the_refusal_points_at_the_fault(game, typed, pointed_at):
    assert "may mean" not in game.refuses(typed, pointed_at)


def test_an_option_that_does_not_exist_exits_with_2(game):
    assert game.attempt("hand Bob 310 s --melds 180 40").exit_code == 2


@pytest.mark.parametrize(
    ("cards", "total"),
    [("QSx2 JDx2", 300), ("2xQS 2 x JD", 300), ("QS(2) JD", 40), ("ATKQJ.KQ9.A9.TJ", 170), ("KQ.-.J.", 80)],
)
def test_counted_cards_and_suits_between_dots(pad, cards, total):
    assert pad.json(f"meld --trump s {cards}")["counts"][0]["total"] == total


def test_a_card_among_cards_is_no_meld_name(pad):
    assert pad.json("meld KS QS JS, spades are trump")["counts"][0]["total"] == 40


@pytest.mark.parametrize("command", ["meld --trump h KQh", "hand a 320 h -m 210 -m 60 -t 160"])
def test_a_line_that_notation_reads_loads_no_speech(game, command):
    run = [sys.executable, "-X", "importtime", "-m", "scorepad", *command.split()]
    loaded = subprocess.run(run, env=environment(), capture_output=True, text=True, check=True).stderr
    assert "scorepad.notation" in loaded
    assert "scorepad.speech" not in loaded


@pytest.mark.parametrize("will", ["Will:{}", "'Will {}'", "'Will has {}'"])
def test_a_player_whose_name_is_a_small_word_keeps_his_amount(pad, will):
    pad("new Will Mark Rosa June")
    pad(f"hand Mark 330 spades -m {will.format(90)} -m Mark:220 -t {will.format(100)}")
    assert pad.totals == [190, 370]


def test_and_his_name_is_never_dropped_from_a_hand(pad):
    pad("new Will Mark Rosa June", "bid Mark 330 spades")
    pad.refuses("meld --player Will 'Mark has 60'")
    assert "Meld: Mark 20." in pad("meld Mark KH QH").stdout


@pytest.mark.parametrize(
    "cards",
    [
        *("ATKQJ KQ9 A9 TJ", "ATKQJ. KQ9. A9. TJ", "ATKQJ/KQ9/A9/TJ", "ATKQJ,KQ9,A9,TJ"),
        *("'ATKQJ KQ9 A9 TJ spades are trump'", "KS QS JD A", "AS AH AD K"),
    ],
)
def test_a_rank_with_no_suit_is_neither_given_one_nor_dropped(pad, cards):
    pad.refuses(f"meld --trump s {cards}")


def test_the_calculator_doubts_a_plural_with_an_apostrophe(pad):
    pad.doubts(["meld", "--trump", "h", "ace's"], "`aces`")


def test_a_figure_too_many_is_told_how_to_be_added(game):
    game.refuses("hand Ann 260 s -m '100 60' -m 20 -t 150", "put + between")


def test_a_sides_hand_with_no_meld_brings_no_warning_about_a_partner(game):
    assert game("hand Ann 260 s -m 160 -m 'AATTh AATTd TTJJc' -t 150").stderr == ""
