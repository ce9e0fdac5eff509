"""Input that is probably not meant gets a warning when nobody can be asked."""

import pytest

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
def test_a_doubt_in_the_arguments_is_a_warning(pad, command, doubt):
    assert doubt in pad("new Ann Wendy Cal Seth", command).stderr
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
DOUBTS = [  # the question; the line; part of its warning; part of the game file afterwards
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
    (MELD, "run/100"), (DEFENDERS, "Ann +20"), (NEEDS_MARRIAGE, "no marriage"), (MELD, "we throw it in"),
    (TRICKS, "all"), (BID, "new Eve Fay Gus Hal"), (MELD, "roundhouse"),
    ((*TWO_DECKS, "30"), "double kings"), (MELD, "kings+queens+marriage"),
]
# fmt: on


@pytest.mark.parametrize(("at", "line", "doubt", "saved"), DOUBTS, ids=[case[1] for case in DOUBTS])
def test_a_doubtful_answer_from_a_pipe_is_saved_as_typed_with_a_warning(pad, at, line, doubt, saved):
    sit(pad, at)
    assert doubt in pad("play", stdin=line + "\n").stderr
    assert saved in pad.file.read_text()


@pytest.mark.parametrize(("at", "line"), PLAIN, ids=[line for _, line in PLAIN])
def test_a_near_neighbour_is_saved_without_one(pad, at, line):
    sit(pad, at)
    before = pad.saved()
    assert pad("play", stdin=line + "\n").stderr == ""
    assert pad.saved() != before


def test_the_calculator_warns_of_a_roundhouse(pad):
    assert "`roundhouse`" in pad("meld kings queens").stderr
