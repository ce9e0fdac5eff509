"""`meld` counts a hand without saving anything."""

import pytest


def test_the_calculator_shows_every_trump_best_first_and_saves_nothing(pad, home):
    counts = pad.json("meld ATKQJc KQd")["counts"]
    assert [(count["trump"], count["total"]) for count in counts[:2]] == [("clubs", 170), ("diamonds", 60)]
    assert counts[1]["melds"][0] == {
        "name": "royal_marriage",
        "times": 1,
        "cards": ["KD", "QD"],
        "points": 40,
    }
    assert len(counts) == 4
    assert not home.exists()


def test_the_calculator_reads_standard_input(pad):
    assert "♠ Q  ♦ J" in pad("meld --trump c", stdin="Q♠\r\nJ♦\r\n").stdout
    pad.refuses("meld", "no cards", stdin="")


def test_the_calculator_takes_the_games_rules_and_trump(pad):
    pad("new --sheet simplified", "bid us 30 clubs")
    answer = pad.json("meld KQc")
    assert answer["sheet"] == "simplified"
    assert [count["total"] for count in answer["counts"]] == [4]
    assert len(pad.json("meld KQc --sheet pagat")["counts"]) == 4


def test_the_calculator_takes_a_hand_plus_the_pass_and_says_so(pad):
    assert "4 from the pass" in pad("meld AATTKKQQJJ99h AATTs").stdout
    assert "3 from the widow" in pad("meld --sheet cutthroat AATTKKQQJJ99h AATTKKs").stdout
    pad.refuses("meld AATTKKQQJJ99h AATTKs", "17 cards")
    pad.refuses("meld --sheet classic AATTKKQQJJ99h As", "13 cards")


def test_the_calculator_takes_names_without_a_trump(pad):
    [count] = pad.json("meld roundhouse and a run")["counts"]
    assert count["trump"] is None
    assert count["total"] == 350


@pytest.mark.parametrize(
    "hand", ["ATKQJ9h AKQs AKQJd AKQc", "--sheet double-deck ATKQJh AKQJs AKQJd AKKQQJc Qs"]
)
def test_without_a_trump_the_best_is_itemised_and_all_fits_24_lines(pad, hand):
    said = pad(f"meld {hand}").stdout
    assert len(said.splitlines()) <= 24
    assert "Hearts trump (the best)" in said
    assert said.count("Total") == 1
    assert said.count("\nWith ") == 3


@pytest.mark.parametrize(("done", "whose"), [([], "this"), (["edit --end"], "last")])
def test_the_calculator_says_when_its_sheet_is_a_games(pad, done, whose):
    assert "game's" not in pad("meld KQc").stdout
    pad("new --sheet simplified", "adjust us=10", *done)
    assert f"simplified sheet ({whose} game's)" in pad("meld KQc").stdout
    assert "game's" not in pad("meld KQc --sheet pagat").stdout
