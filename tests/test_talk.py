"""What a table says, and that no new word is misread as something else."""

import random
import re

import pytest

from scorepad.cli.commands import COMMANDS
from scorepad.notation.cards import parse_cards
from scorepad.notation.meld_words import NICKNAMES
from scorepad.notation.text import reads
from tests.test_play import play


def worth(pad, meld, sheet="standard"):
    pad(
        f"new Ann Bob Cal Dee --sheet {sheet}", ["bid", "Ann", "250", "h"], ["edit", "1", "-m", f"Ann={meld}"]
    )
    return pad.json()["open_deal"]["meld"][0]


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
    assert "format = 1" in saved
    assert not [
        word for word in NICKNAMES if re.search(rf"{word}\b(?! marriage)", saved.split("[deal.meld]")[1])
    ]


@pytest.mark.parametrize(("said", "points"), [("8 kings", 8), ("1000 aces", 100), ("2 marriages", 4)])
def test_an_around_on_the_small_scale(pad, said, points):
    assert worth(pad, said, "simplified") == points


@pytest.mark.parametrize(
    ("said", "complaint"),
    [
        ("royal run", "cannot read"),
        ("royal aces", "cannot read"),
        ("marriage, royal", "cannot read"),
        ("kings 80, pinochle 40", "just the name"),
        ("marriages", "how many"),
        ("20 marriages", "how many"),
        ("two runs", "double run"),
        ("4 aces", "`aces` (100)"),
        ("150 40", "150+40"),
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


def test_the_calculator_takes_names_without_a_trump(pad):
    [count] = pad.json("meld roundhouse and a run")["counts"]
    assert (count["trump"], count["total"]) == (None, 350)


@pytest.mark.parametrize(
    ("answers", "meld"),
    [
        (["150", "+20"], [170, None]),
        (["150", "60", "+20"], [150, 80]),
        (["150", "60", "Cal=+pino"], [190, 60]),
        (["Cal 40 Ann 150", "Cal +marriage"], [210, None]),
        (["c40, a150 and b20"], [190, None]),
        (["Cal=run Ann=KQs"], [170, None]),
        (["roundhouse", "+run"], [350, None]),
        (["run", "+roundhouse"], [350, None]),
        (["ATKQJh", "+20", "+dix"], [180, None]),
    ],
)
def test_meld_by_name_and_meld_forgotten(game, answers, meld):
    play(game, "a250h", *answers)
    assert game.json()["open_deal"]["meld"] == meld


def test_forgotten_meld_says_whose_and_needs_format_2_only_on_cards(game):
    game("hand a 250 h -m ATKQJh -m 60 -t 100")
    assert "Bob & Dee: 60 + 20 = 80" in game("edit 1 -m +20").stdout
    assert "format = 1" in game.file.read_text()
    game("edit 1 -m Ann=+20")
    assert ("format = 2" in game.file.read_text(), game.last["meld"]) == (True, [170, 80])


@pytest.mark.parametrize(
    "answers", [["+20"], ["150", "+KQs"], ["150", "Ann=+KQs"], ["Ann=150", "Cal=+20"], ["150", "+20/20"]]
)
def test_what_cannot_be_added(game, answers):
    play(game, "a250h", *answers[:-1])
    game.refuses("play", "add", stdin=answers[-1] + "\n")


@pytest.mark.parametrize(
    ("answer", "contract"),
    [
        ("Hal hearts 300", ["Hal", 300, "hearts"]),
        ("300h dee", ["Dee", 300, "hearts"]),
        ("h 300 Dee", ["Dee", 300, "hearts"]),
        ("h 300 d", ["Hal", 300, "diamonds"]),
        ("300 for Big", ["Big", 300, None]),
        ("Cal took it for 320 in spades", ["Cal", 320, "spades"]),
        ("big 300", ["Big", 300, None]),
        ("stuck", ["Hal", 250, None]),
        ("stuck in clubs", ["Hal", 250, "clubs"]),
    ],
)
def test_contracts(pad, answer, contract):
    play(pad, answer, command="play Hal Big Cal Dee")
    assert [pad.json()["open_deal"][key] for key in ("bidder", "bid", "trump")] == contract


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [("300 h d", "as a bid"), ("300 d", "as a bid"), ("Anne 300", "mean Ann?"), ("moon", "moon=POINTS")],
)
def test_not_a_contract(game, answer, complaint):
    game.refuses("play", complaint, stdin=answer + "\n")


def test_hand_takes_the_same_words(game):
    game("hand stuck h 100 60 all", "hand 300 s Bob pino 0 '20 counters last'", "bid stuck")
    assert (game.totals, game.json()["open_deal"]["bidder"]) == ([390, -300], "Cal")
    game("edit --rule dealer_stuck=false")
    game.refuses("bid stuck", "not stuck")


def test_a_misdeal_keeps_the_dealer_and_back_restores_it(game):
    assert "nothing changed" in play(game, "misdeal")
    play(game, "dealer Dee", "b300", "150", "redeal")
    assert [game.json()["open_deal"][key] for key in ("dealer", "bidder")] == ["Dee", None]
    play(game, "back")
    assert game.json()["open_deal"]["meld"] == [None, 150]


@pytest.mark.parametrize(
    ("answers", "totals"),
    [
        (["c all"], [350, 0]),
        (["Bob=all"], [-250, 310]),
        (["15 counters"], [250, 160]),
        (["bob got 90+last"], [250, 160]),
        (["we throw it in"], [-250, 60]),
        (["we went set", "100"], [-250, 210]),
        (["moon", "f"], [-500, 0]),
        (["moon", "back", "moon made"], [500, 0]),
    ],
)
def test_tricks_and_endings(pad, answers, totals):
    play(pad, "a250", "100", "60", *answers, command="play Ann Bob Cal Dee --rule moon=500")
    assert pad.totals == totals


@pytest.mark.parametrize(
    ("sheet", "answer"), [("standard", "call"), ("standard", "25 counters"), ("classic", "12 counters")]
)
def test_not_tricks(pad, sheet, answer):
    play(pad, "a250", "100", "60", command=f"play Ann Bob Cal Dee --sheet {sheet}")
    pad.refuses("play", stdin=answer + "\n")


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


@pytest.mark.parametrize(
    ("names", "sides"),
    [
        ("Mary Jo and Cal, Bob and Dee", ["Mary Jo & Cal", "Bob & Dee"]),
        ("Ann \\& Cal, Bob and Dee", ["Ann & Cal", "Bob & Dee"]),
        ("'Ann, Cal; Bob, Dee'", ["Ann & Cal", "Bob & Dee"]),
        ("'Ann; Bob; Cal; Dee'", ["Ann & Cal", "Bob & Dee"]),
        ("Ann，Bob，Cal，Dee", ["Ann & Cal", "Bob & Dee"]),
        ("Ann Cal / Bob Dee", ["Ann & Cal", "Bob & Dee"]),
        ("Ann and Cal versus Bob and Dee", ["Ann & Cal", "Bob & Dee"]),
        ("'New York' v. Boston", ["New York", "Boston"]),
        ("Us - Them", ["Us", "Them"]),
        ("Ann V Bob", ["Ann", "V", "Bob"]),
        ("Ann v Bob Cal", ["Ann & Bob", "v & Cal"]),
    ],
)
def test_ways_to_part_names(pad, names, sides):
    assert [side["name"] for side in pad.json(f"new {names}")["sides"]] == sides


def test_names_that_could_pair_two_ways_are_refused(pad):
    pad.refuses("new Ann, Cal and Bob, Dee", "pairs")


def test_a_players_name_is_not_a_command_unless_it_is_forced(pad):
    pad("new 'New York' Hand")
    pad.refuses("play", stdin="New York 32o h\n")
    play(pad, "New York 250", "200", "60", "Hand 90", "scorepad hand n 250 200 60 160")
    assert (pad.totals, len(pad.json("games")["games"])) == ([720, 300], 1)


EVERYDAY = [
    *(word for word in NICKNAMES if " " not in word),
    *("stuck", "dealer", "misdeal", "moon", "set", "all", "score", "why", "big", "club", "seat", "hand"),
    *("counters", "went", "round", "trump", "forty", "two", "back", "edit", "new", "undo", "rules"),
]


@pytest.mark.parametrize("seed", range(12))
def test_players_named_after_any_word_can_play_a_deal(pad, seed):
    rng = random.Random(seed)
    for names in zip(*[iter(rng.sample(EVERYDAY, 12))] * 4, strict=True):
        bidder, left, partner, _ = names = [name.capitalize() for name in names]
        answers = f"{bidder} 300 h", f"{partner} 40 {bidder} 150", "60", f"{left} 90"
        play(pad, *answers, command=["play", *names])
        pad(["hand", left, "250", "s", "ATKQJs", "20", "100"])
        assert pad.totals == [520, 400], names


def test_no_word_for_meld_is_also_cards_or_a_command():
    assert not [word for word in NICKNAMES if reads(parse_cards, word) or word.split()[0] in COMMANDS]


def test_a_guided_edit_saves_once_and_enter_keeps(game):
    game("hand Ann 320 h -m '150 / 60' -m 60 -t 160")
    before = game.saved()
    assert "Nothing changed" in play(game, "edit 1", *[""] * 5)
    play(game, "edit 1", "330", "quit")
    assert game.saved() == before
    said = play(game, "edit 1", "330", "", "+20", "back", "+10", "", "150")
    assert ("Meld, Cal [60]" in said, game.last["bid"], game.totals) == (True, 330, [370, 160])
    game("undo")
    assert game.saved() == before


def test_a_guided_edit_can_change_the_ending(game):
    game("hand Ann 320 -m Bob=60 --throw-in")
    assert "[thrown in]" in play(game, "edit 1", "", "", "160", "210")
    assert game.totals == [370, 150]


def test_an_ordinary_deal_takes_twelve_lines(game):
    said = play(game, "a320h", "210", "60", "160")
    assert said[said.index("Deal 1") : said.index("Deal 2")].count("\n") == 12


def test_fixed_deals_are_numbered_and_adjustments_are_not_deals(pad):
    pad("new --rule max_deals=4", "hand us 250 150 0 100")
    assert "Deal 2 of 4," in play(pad)
    assert "Deal 2 of 4 (row 3)," in pad("adjust us=5").stdout
    assert ", 1 deal\n" in pad("games").stdout


def test_short_commands_at_the_prompt(game):
    said = play(game, "big", "a320h", "210", "60", "160", "why 1", "score")
    assert (said.count("make 320"), said.count("Meld Tricks"), "██████  ██████  ██████" in said) == (
        2,
        2,
        True,
    )
    assert "make 320" in game("standings 1").stdout


def test_play_says_when_the_game_is_gone_or_misspelt(pad):
    pad("new --game friday")
    assert "Did you mean friday?" in pad("play --game fridya", stdin="quit\n").stderr
    assert pad("play --game lodge", stdin="quit\n").stderr == ""
    pad.file.unlink()
    assert "--restore" in pad("play", stdin="quit\n").stderr


@pytest.mark.parametrize(
    ("cards", "more"),
    [("QsJd", "pinochle"), ("ATKQJh", "run"), ("KQs KQh KQd KQc", "run"), ("ATKQJh", "roundhouse")],
)
def test_a_name_cannot_be_added_to_cards_that_it_would_share(game, cards, more):
    game("bid Ann 300 h", f"meld --player Ann {cards}")
    game.refuses(f"meld --player Ann +{more}", "whole hand")


def test_a_player_named_after_a_meld_is_not_scored_as_one(pad):
    pad("new Book Bob Royal Pino", "bid Book 300 h")
    assert pad("play", stdin="Book marriage\nPino 100 aces\n").stderr == ""
    assert ("Book = " in pad.file.read_text(), 'Pino = "aces"' in pad.file.read_text()) == (True, True)
    assert "Royal=marriage" in pad("play", stdin="Royal marriage\n").stderr


def test_leaving_a_guided_edit_says_that_it_was_dropped(game):
    game("hand Ann 300 h 200 40 150")
    assert "not entered" in play(game, "edit 1", "320", "quit")


@pytest.mark.parametrize("words", ["royal marriage", "double pino", "2 marriages"])
def test_one_meld_in_two_arguments_wants_quotes(game, words):
    game.refuses(f"hand Ann 250 h {words} 160", "in quotes")
