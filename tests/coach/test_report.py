"""A hint tells one story: what to expect, how often that makes a bid, and so the advice."""

import re

import pytest

ABOUT_HALF = 45, 55  # per cent
HAND = "ATKQJh AQ9s AJd T9c"
HANDS = [
    HAND,
    "AK9h KQ9s TJ9d AQJc",
    "--sheet simplified " + HAND,
    "--sheet cutthroat ATKQJh AAQ9s AJ9d AT9c",
    "--sheet double-deck AATTKQJh AAQJs AKQJd ATKQJc",
]


def figures(said, heading):
    """The numbers of each line under the heading."""
    lines = said.split(heading)[1].split("\n\n")[0].splitlines()[1:]
    return [list(map(int, numbers)) for line in lines if (numbers := re.findall(r"\d+", line))]


@pytest.mark.parametrize("hand", HANDS)
def test_the_figures_add_up_and_agree_with_the_chances(pad, hand):
    said = pad(f"hint {hand}").stdout
    *parts, together = (line[0] for line in figures(said, "can expect"))
    chances = dict(figures(said, "How often"))
    assert sum(parts) == together
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert [bid for bid, chance in chances.items() if bid > together and chance > ABOUT_HALF[1]] == []
    assert [bid for bid, chance in chances.items() if bid < together and chance < ABOUT_HALF[0]] == []


def test_the_advised_bid_is_among_the_chances_and_the_json_has_the_same(pad):
    said, hint = pad(f"hint {HAND}").stdout, pad.json(f"hint {HAND}")
    assert [hint["bid"], round(100 * hint["bid_chance"])] in figures(said, "How often")
    assert f"Bid: up to {hint['bid']}" in said
    assert set(hint["bid_parts"]) == {"meld", "partner_meld", "pass_gain", "tricks"}


def test_given_a_trump_the_pass_comes_first(pad):
    _cards, first, *_ = pad(f"hint {HAND} --trump s").stdout.split("\n\n")
    assert first.startswith("Pass to the bidder")


def test_giving_back_says_what_it_keeps_and_empties(pad):
    said = " ".join(pad("hint --trump h AATKQJ9h QQJ9s JJ9d T9c").stdout.split())
    assert "Give back: 9♠ 9♦ 10♣ 9♣ That keeps the most meld possible (460 of 460)" in said
    assert "empties clubs" in said
