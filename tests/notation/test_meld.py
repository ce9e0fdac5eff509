"""Declared meld is read from cards, figures and the names that players use."""

import re

import pytest

from scorepad.cli.commands import COMMANDS
from scorepad.notation.cards import parse_cards
from scorepad.notation.english import NICKNAMES
from scorepad.notation.text import reads
from tests.driving import says_yes


def worth(pad, meld, sheet="standard"):
    pad(
        f"new Ann Bob Cal Dee --sheet {sheet}", ["bid", "Ann", "250", "h"], ["edit", "1", "-m", f"Ann={meld}"]
    )
    return pad.json()["open_deal"]["meld"][0]


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("150 + 40", 190),
        ("1,000", 1000),
        ("RUN + Aces Around + dix", 260),
        ("run, royal marriage and double dix", 210),
        ("marriage+marriage+double pinochle", 340),
        ("pinochle / pinochle", 80),
        ("KH / QH", 0),
        ("Q♠ + J♦", 40),
        ("none", 0),
    ],
)
@says_yes
def test_ways_to_declare_meld(game, meld, points):
    game(["hand", "Ann", "250", "h", meld, "0", "200"])
    assert game.last["meld"] == [points, 0]


@pytest.mark.parametrize(
    ("meld", "complaint"),
    [
        ("25", "steps of 10"),
        ("10010", "10,000"),
        ("-20", "cannot read"),
        ("1_50", "cannot read"),
        ("150 40", "say whose it is"),
        ("2 marriage", "cannot read"),
        ("150+", "cannot read"),
        ("KQh+20", "cannot read"),
        ("10+KQh", "mixture"),
        ("KQs+10+9h", "mixture"),
        ("pinocle", "Did you mean pinochle?"),
        ("aces+aces", "double aces"),
        ("run+double run", "/"),
        ("triple run", "has 2 of each"),
        ("dix+dix+dix", "has 2 of each"),
        ("40 /", "Type 0"),
        ("10/10/10", "two partners"),
        ("KH QX", "not a card"),
        ("AATTKKQQJJ99h As", "13 cards"),
        ("AAh / Ah", "AH is there 3 times"),
    ],
)
def test_meld_that_is_refused(game, meld, complaint):
    game.refuses(["hand", "Ann", "250", "h", "-m", meld, "-m", "0", "-t", "200"], complaint)


def test_a_named_run_takes_its_marriage_where_the_sheet_adds_it(pad):
    pad("new --sheet classic --rule run_adds_marriage=true", "hand us 50 run 0 100")
    assert pad.last["meld"] == [19, 0]


def test_cards_need_the_trump(game):
    game.refuses("hand Ann 250 KQh 0 200", "--trump")
    game("bid Ann 250")
    game.refuses("meld --player Ann KQh", "--trump")
    assert game.json("meld --player Ann KQh --trump h")["open_deal"]["trump"] == "hearts"


@pytest.mark.parametrize(
    ("said", "points"),
    {
        "Family + deece": 160,
        "royal": 40,
        "royal and a pino": 80,
        "royal flush": 150,
        "trump-marriage": 40,
        "nine of trump, plain marriage": 30,
        "a hundred aces and sixty queens": 160,
        "1,000 aces": 1000,
        "round of jacks": 40,
        "round robin": 240,
        "roundhouse and a rope": 350,
        "double roundhouse": 1600,
        "three marriages": 60,
        "2 royal marriages": 80,
        "no meld / 2 dix": 20,
    }.items(),
)
def test_meld_in_the_tables_words_is_saved_in_plain_names(pad, said, points):
    assert worth(pad, said) == points
    saved = pad.file.read_text()
    assert not [
        word for word in NICKNAMES if re.search(rf"{word}\b(?! marriage)", saved.split("[deal.meld]")[1])
    ]


@pytest.mark.parametrize(("said", "points"), [("8 kings", 8), ("1000 aces", 100), ("2 marriages", 4)])
@says_yes
def test_an_around_on_the_small_scale(pad, said, points):
    assert worth(pad, said, "simplified") == points


@pytest.mark.parametrize(
    ("said", "complaint"),
    [
        ("royal run", "cannot read"),
        ("royal aces", "cannot read"),
        ("marriage, royal", "cannot read"),
        ("kings 80, pinochle 50", "= 120, not 50"),
        ("marriages", "how many"),
        ("20 marriages", "not 20"),
        ("two runs", "double run"),
        ("5 aces", "aces around 100, not 5"),
        ("run+KQs", "never a mixture"),
        ("trump mariage", "mean trump marriage?"),
        ("duble pinocle", "mean double pinochle?"),
    ],
)
def test_meld_that_could_be_misread_is_refused(game, said, complaint):
    game.refuses(["hand", "a", "250", "h", "-m", said, "-m", "0", "-t", "100"], complaint)


@pytest.mark.parametrize("said", ["doublepinochle", "dpino", "big marriage", "tens around", "pinochless x"])
def test_no_suggestion_drops_a_word(game, said):
    assert "Did you mean" not in game.refuses(["hand", "a", "250", "h", "-m", said, "-m", "0", "-t", "100"])


def test_no_word_for_meld_is_also_cards_or_a_command():
    assert not [word for word in NICKNAMES if reads(parse_cards, word) or word.split()[0] in COMMANDS]


@pytest.mark.parametrize("name", ["Book", "Royal"])
def test_a_player_named_after_a_meld_is_not_quietly_scored_as_one(pad, name):
    pad("new Book Bob Royal Pino", "bid Book 300 h")
    pad.doubts("play", f"{name}=MELD", stdin=f"{name} marriage\n")


@pytest.mark.parametrize("words", ["royal marriage", "double pino", "2 marriages"])
def test_one_meld_in_two_arguments_wants_quotes(game, words):
    game.refuses(f"hand Ann 250 h {words} 160", "in quotes")
