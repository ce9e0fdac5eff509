"""Input that is probably not meant is asked about, or refused, before anything is saved."""

import pytest

from tests.driving import converse
from tests.speech.tables import BID, DEFENDERS, DOUBLE, FOUR, MELD, THREE, TRICKS, TWO, sit


@pytest.mark.parametrize(
    ("command", "doubt"),
    [
        ('hand a 250 h "A\'s" 0 220', "`aces`"),
        ("hand a 250 h A-Jh 0 220", "`run`"),
        ("hand a 250 h QS/JD 0 220", "slash"),
        ("hand a 250 h cat 0 220", "no meld"),
        ("hand a 250 h ATKQJh KQs 160", "quotes"),
        ("hand a 250 h 100 aces 160", "quotes"),
        ("hand we 250 100 0 160", "Wendy"),
        ("hand a 250 100 0 -t set=90", "Seth"),
        ("adjust we=10", "Wendy"),
    ],
)
def test_a_doubt_in_the_arguments_needs_a_yes(pad, command, doubt):
    pad("new Ann Wendy Cal Seth")
    pad.doubts(command, doubt)
    assert len(pad.json()["deals"]) == 1


def test_what_is_no_doubt(pad):
    pad("new Allen Wendy Cal Seth")
    assert pad("hand Wendy 250 h 100 0 -t w=160").stderr + pad("hand Allen 250 h 9h 0 all").stderr == ""


NORM = ("Norm Bob Andy Dee", "n300h")
JACK, ROYAL = ("Jack Bob Cal Dee", "j300h"), ("Royal Bob Cal Dee", "r300h")
WORDS, TWO_DECKS = ("Irene Mel Helen Sophie",), (*DOUBLE, "a52h")
NEEDS_MARRIAGE = (f"{FOUR} --rule trump_needs_marriage=true", "a300h")
SECOND_PILE = (*THREE, "200", "40", "40", "100")

# fmt: off
DOUBTS = [  # the question; the line; part of its doubt; part of the game file afterwards
    (WORDS, "I bid 300", '"I" was taken as Irene', 'bidder = "Irene"'),
    (WORDS, "me 300", '"me" was taken as Mel', 'bidder = "Mel"'),
    (WORDS, "he 300", '"he" was taken as Helen', 'bidder = "Helen"'),
    (WORDS, "so 300", '"so" was taken as Sophie', 'bidder = "Sophie"'),
    ((*TWO, "h"), "a marriage", '"a" was taken as Ann', 'Ann = "marriage"'),
    (JACK, "Jack, A 10 K Q of hearts", "Jack could be the player", '"JH AH 10H KH QH"'),
    (JACK, "Jacks pinochle", "Jack could be the player", '"jacks + pinochle"'),
    (ROYAL, "Royal, marriage", "Royal could be the player", '"royal marriage + marriage"'),
    (BID, "a1010h", "very high", "bid = 1010"),
    (DOUBLE, "a205h", "very high", "bid = 205"),
    (MELD, "1000", "very large", '"Ann & Cal" = 1000'),
    (TWO_DECKS, "200", "very large", '"Ann & Cal" = 200'),
    (TRICKS, "10", "`10 counters`", '"Ann & Cal" = 10\n'),
    (TRICKS, "20", "`20 counters`", '"Ann & Cal" = 20\n'),
    (MELD, "200/100", "two partners' meld", "Ann = 200\nCal = 100"),
    (DEFENDERS, "+20", "names nobody", '"Ann & Cal" = "200 + 20"'),
    ((*NEEDS_MARRIAGE, "200"), "no marriage", "sets the bidders", 'ending = "no-marriage"'),
    (SECOND_PILE, "all", "not as the rest", "Bob = 250"),
    (BID, "new game please", "starts a game", '"please"'),
    (TWO_DECKS, "eight kings", "`double kings`", '"Ann & Cal" = "kings"'),
    (MELD, "kings queens", "`roundhouse`", '"kings + queens"'),
]
PLAIN = [
    (WORDS, "Irene 300"), (WORDS, "s 300"), (NORM, "n 220"), (NORM, "Andy 40"),
    (BID, "a320h"), (MELD, "a40"), (DEFENDERS, "b 90"), ((*TWO, "h"), "Ann marriage"),
    (JACK, "Jack=run"), (JACK, "Jack pinochle"), (JACK, "run and jacks around"), (ROYAL, "Royal=run"),
    (BID, "a1000h"), (DOUBLE, "a200h"), (MELD, "990"), (TWO_DECKS, "199"),
    (TRICKS, "30"), (TRICKS, "10 counters"), (TRICKS, "Bob 20"), ((*TWO_DECKS, "30", "30"), "20"),
    (MELD, "run/100"), (DEFENDERS, "Ann +20"), (NEEDS_MARRIAGE, "no marriage"), (MELD, "throw it in"),
    (TRICKS, "all"), (BID, "new Eve Fay Gus Hal"), (MELD, "roundhouse"),
    ((*TWO_DECKS, "30"), "double kings"), (MELD, "kings+queens+marriage"),
]
# fmt: on


@pytest.mark.parametrize(("at", "line", "doubt", "saved"), DOUBTS, ids=[case[1] for case in DOUBTS])
def test_a_doubtful_answer_from_a_pipe_is_refused_and_with_yes_is_saved_as_typed(pad, at, line, doubt, saved):
    sit(pad, at)
    pad.doubts("play", doubt, "line 1", stdin=line + "\n")
    assert saved in pad.file.read_text()


@pytest.mark.parametrize(("at", "line"), PLAIN, ids=[line for _, line in PLAIN])
def test_a_near_neighbour_is_saved_without_one(pad, at, line):
    sit(pad, at)
    before = pad.saved()
    assert pad("play", stdin=line + "\n").stderr == ""
    assert pad.saved() != before


def test_the_calculator_doubts_a_roundhouse(pad):
    assert "Total" in pad.doubts("meld kings queens", "`roundhouse`").stdout


DEAL = "hand a 250 h 150 60 160"
WHOLE_HAND = "ATKQJ9h KQs AJd ATc"


# fmt: off
COMMANDS = [  # the sheet; the commands, of which the last has the doubt; part of the doubt
    ("standard", [DEAL, DEAL], "same as the deal before"),
    ("standard", ["adjust Bob=50", "adjust Bob=50"], "same as the adjustment before"),
    ("standard", ["hand a 3000 h 150 60 160"], "very high"),
    ("standard", ["bid a 3000"], "very high"),
    ("standard", [DEAL, "edit 1 --bid 2500"], "very high"),
    ("standard", ["hand a 700 h 150 60 160"], "far beyond"),
    ("standard", ["hand a 250 h 1500 60 160"], "very large"),
    ("standard", ["bid a 250 h", "meld --player Bob 1000"], "very large"),
    ("simplified", ["hand a 25 150 6 16"], "a run is 15"),
    ("standard", ["adjust Bob=5000"], "very large"),
    ("standard", ["hand a 250 --score Ann=3700 --score Bob=0"], "very large"),
    ("classic", ["hand a 100 40 4 16"], "very few"),
    ("standard", [f"meld --trump h {WHOLE_HAND} 9s"], "13 cards"),
    ("standard", ["meld ATKQJ ATKQJ H"], "no suit of its own"),
    ("standard", [DEAL, "edit 1 --bidder b"], "another side"),
    ("standard", [DEAL, "edit 1 -t 10"], "counters"),
]
NO_DOUBT = [
    ("standard", [DEAL, "hand a 250 h 150 60 170"]),
    ("standard", ["hand --passed-out", "hand --passed-out"]),
    ("standard", ["adjust Bob=50", "adjust Bob=40"]),
    ("standard", ["bid a 500", "edit 1 -m a=100"]),
    ("standard", ["meld --trump h ATKQJh KQh"]),
    ("standard", [f"meld --trump h {WHOLE_HAND} 99s 99d"]),
    ("standard", ["hand a 250 h 'QS JD QS JD' 0 100"]),
    ("standard", ["hand a 250 h 150 60 -t Bob=20"]),
    ("classic", ["hand a 210 h 15 6 200"]),
    ("classic", ["hand a 100 40 4 '1A 1K'"]),
    ("simplified", ["hand a 25 'double run' 6 16"]),
    ("standard", [DEAL, "edit 1 --bidder c"]),
    ("standard", [DEAL, "edit 1 --bidder b -m 150 -m 60 -t 160"]),
    ("standard", ["hand a 3000 h 150 60 160 --yes", "edit 1 -m Bob=70"]),
]
# fmt: on


@pytest.mark.parametrize(("sheet", "commands", "doubt"), COMMANDS, ids=[case[1][-1] for case in COMMANDS])
def test_a_doubtful_command_changes_nothing_without_a_yes(pad, sheet, commands, doubt):
    pad(f"new {FOUR} --sheet {sheet} --rule dealer_stuck=false", *commands[:-1])
    pad.refuses(f"{commands[-1]} --json", doubt)
    pad.doubts(commands[-1], doubt)


@pytest.mark.parametrize(("sheet", "commands"), NO_DOUBT, ids=[case[1][-1] for case in NO_DOUBT])
def test_what_is_nearly_always_meant_meets_no_doubt_and_no_warning(pad, sheet, commands):
    assert pad(f"new {FOUR} --sheet {sheet} --rule dealer_stuck=false", *commands).stderr == ""


@pytest.mark.parametrize(
    ("sheet", "commands", "line"),
    [
        ("standard", ["bid a 500", "edit 1 -m a=100"], "need 400 trick points, but a deal has only 250"),
        ("pagat", ["hand a 250 150 30 250"], "A dix saves itself"),
        ("double-deck", ["bid a 50 h", "meld --player a KQs"], "Ann shows no marriage in trump"),
    ],
)
def test_what_is_worth_knowing_is_a_plain_line_of_the_result(pad, sheet, commands, line):
    result = pad(f"new {FOUR} --sheet {sheet}", *commands)
    assert line in result.stdout
    assert result.stderr == ""


def test_yes_never_accepts_a_guess(game):
    game.refuses("hand Bob 310 s -m 180/40 -t 160 --yes", "It may mean")


def test_a_doubtful_answer_is_asked_about_before_anything_is_saved(game):
    game("bid a 250 h")
    declined = ("cards): ", "QS/JD"), ("QS JD? (y/n)", "n"), ("Keep it as typed?", "back")
    kept = ("cards): ", "A's"), ("aces around 100? (y/n)", "n"), ("Keep it as typed?", "y")
    converse("play", *declined, *kept, ("Meld, Cal", "quit"))
    assert 'Ann = "AS"' in game.file.read_text()


@pytest.mark.parametrize(("answer", "status", "deals"), [("y", 0, 2), ("n", 1, 1)])
def test_a_person_is_asked_about_a_command_and_enter_accepts_nothing(game, answer, status, deals):
    game(DEAL)
    converse(DEAL, ("Keep it as typed? (y/n)", ""), ("Keep it as typed? (y/n)", answer), status=status)
    assert len(game.json()["deals"]) == deals


def test_a_command_typed_in_play_has_the_same_doubt(game):
    game(DEAL)
    converse("play", ("trump): ", DEAL), ("same as the deal before", "n"), ("trump): ", "quit"))
    assert len(game.json()["deals"]) == 1


def test_a_doubt_in_the_arguments_comes_before_the_questions_and_is_not_asked_again(game):
    converse("hand a 3000 h", ("very high", "y"), ("Meld, Ann", "100"), ("Meld, Bob", "0"), ("Trick", "220"))
    assert game.totals == [-3000, 30]


def test_moving_the_bid_offers_to_move_the_figures_too(game):
    game(DEAL)
    converse("edit 1 --bidder Bob", ("Move them with the bid? (y/n)", "y"))
    assert game.totals == [150, 310]
