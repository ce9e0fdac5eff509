"""`trick` says who takes a trick and what may be played to it."""

import pytest

ONE_SHORT = "AATKQ9h AKQs Ad A9c"


@pytest.mark.parametrize(
    ("cards", "winner", "points", "why"),
    [
        ("KD TD QD JD", 2, 20, "ten ranks above"),
        ("9D AS AC JD", 4, 20, "suit led"),
        ("AD AD 9D", 1, 20, "first played"),
        ("AD JH QH 9H", 3, 10, "highest trump"),
    ],
)
def test_who_takes_the_trick(pad, cards, winner, points, why):
    answer = pad.json(f"trick --trump h {cards}")
    assert answer["winner"] == winner
    assert answer["points"] == points
    assert answer["legal"] is None
    assert why in pad(f"trick --trump h {cards}").stdout


@pytest.mark.parametrize(
    ("cards", "legal", "why"),
    [
        ("QD holding AAKQ9d Ah", ["AD", "KD"], "beat the winning card"),
        ("JH holding QJ9h", ["QH"], "beat the winning card"),
        ("AD holding A9d Ah", ["AD", "9D"], "none of your diamonds"),
        ("QD 9H holding A9d Ah", ["AD", "9D"], "has been trumped"),
        ("QD holding A9h As", ["AH", "9H"], "any trump"),
        ("QD KH holding TK9h", ["10H"], "overtrump"),
        ("QD AH holding A9h As", ["AH", "9H"], "although"),
        ("QD holding As 9c", ["AS", "9C"], "anything"),
    ],
)
def test_what_may_be_played(pad, cards, legal, why):
    assert pad.json(f"trick --trump h {cards}")["legal"] == legal
    assert why in pad(f"trick --trump h {cards}").stdout


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("trick AS KS", "--trump"),
        ("trick --trump h ATKQJs", "5 cards"),
        ("trick --trump h ATKQs holding Js", "have played"),
        ("trick --trump h AAs holding As", "3 times"),
        ("trick --trump h holding As", "may be led"),
        ("hint ATKQJh", "whole hand"),
        (f"hint {ONE_SHORT} 99d 99s", "--trump"),
    ],
)
def test_refusals(pad, command, complaint):
    pad.refuses(command, complaint)


@pytest.mark.parametrize(
    ("rule", "trick", "legal"),
    [
        ("trump", "KS holding AS 9S", ["AS"]),
        ("trump", "KH holding AH 9H", ["AH", "9H"]),
        ("trump", "KH KS holding AS 9S AD", ["AS", "9S"]),
        ("never", "KS holding AS 9S AD", ["AS", "9S"]),
    ],
)
def test_the_duty_to_beat(pad, rule, trick, legal):
    assert pad.json(f"trick --trump s --rule must_beat={rule} {trick}")["legal"] == legal
