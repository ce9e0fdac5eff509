"""Cards are read as people write them, and what is unclear is refused."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad import Card, Rank, ScorepadError, Suit, parse_cards
from scorepad.rules.cards import spelled


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("kd,td", "KD 10D"),
        ("JDJDQS", "JD JD QS"),
        ("A109c kqs", "AC 10C 9C KS QS"),
        ("cA d10 d9", "AC 10D 9D"),
        ("D:AT  C:J", "AD 10D JC"),
        ("Clubs: K, Q; Hearts: 9", "KC QC 9H"),
        ("K♧ Q♡ J◆ 9◇", "KC QH JD 9D"),
        ("A❤\ufe0f K♠\ufe0e", "AH KS"),
        ("A\u00a0H\u202fK\u200bH", "AH KH"),
        ("A–10—K−Q in spades", "AS 10S KS QS"),
        ("ＡＨ，１０Ｈ", "AH 10H"),
        ("\ufeff“QS”\n‘JD’", "QS JD"),
        ("a queen of spades and a jack of diamonds", "QS JD"),
        ("A king and queen of clubs", "KC QC"),
        ("an ace and the ten of hearts", "AH 10H"),
        ("a 10 k q j of hearts", "AH 10H KH QH JH"),
        ("A K of clubs", "AC KC"),
        ("a, king of clubs", "AC KC"),
        ("jack diamond", "JD"),
        ("a s", "AS"),
        ("A 10♥", "AH 10H"),
        ("a and k of hearts", "AH KH"),
    ],
)
def test_ways_of_writing_cards(typed, cards):
    assert spelled(parse_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "no cards"),
        ("KS Q", '"Q" has no suit'),
        ("KS H", '"H" is a suit with no rank'),
        ("SK QH", '"H" is a suit with no rank'),
        ("S H:K", '"S" is a suit with no rank'),
        ("hearts ace of spades king", "either suit"),
        ("jacks", "which cards"),
        ("kings of hearts", "which cards"),
        ("jackd", "J A C K"),
        ("two kings of hearts", '"two" is not a card'),
        ("2 QS", "not a pinochle rank"),
        ("QS x2", '"x" is not a card'),
        ("1 0H", "not a pinochle rank"),
        ("7C", '"7"'),
        ("KS 🂡", "not a card"),
        ("a 10 of hearts", "could be an ace"),
        ("a Q♠ and a J♦", "could be an ace"),
        ("A 9 of hearts and a king of clubs", "could be an ace"),
        ("AH AD AC, KQ of spades, a 9 of spades", "could be an ace"),
        ("ah ad ac and a qs", "could be an ace"),
        ("Spades: A king", "could be an ace"),
        ("A ten king queen jack of hearts", "could be an ace"),
        ("KS \udcff", "not a card"),
        ("KS " * 700, "2,000 characters"),
    ],
)
def test_what_is_unclear_is_refused(typed, complaint):
    with pytest.raises(ScorepadError, match=complaint):
        parse_cards(typed)


def test_a_refusal_points_at_the_place():
    with pytest.raises(ScorepadError) as refusal:
        parse_cards("AH KX QH")
    assert "\n    AH KX QH\n       ^^\n" in str(refusal.value)


RANK_STYLES = [str, lambda rank: rank.replace("10", "T"), lambda rank: f" {rank.name} "]
SUIT_STYLES = [lambda suit: suit.letter, lambda suit: suit.symbol + "\ufe0f", lambda suit: f" {suit} "]


@given(
    hand=st.lists(st.builds(Card, st.sampled_from(Rank), st.sampled_from(Suit)), min_size=1, max_size=24),
    rank_style=st.sampled_from(RANK_STYLES),
    suit_style=st.sampled_from(SUIT_STYLES),
    suit_first=st.booleans(),
    grouped=st.booleans(),
    between=st.sampled_from([" ", ",", ", ", "\u00a0", " + ", "; ", "\n"]),
    within=st.sampled_from(["", "-", "–", ","]),
    case=st.sampled_from([str.lower, str.upper]),
)
def test_any_hand_reads_back_in_any_notation(
    hand, rank_style, suit_style, suit_first, grouped, between, within, case
):
    runs = [list(run) for _, run in groupby(hand, lambda card: card.suit)] if grouped else [[c] for c in hand]
    groups = []
    for run in runs:
        ranks, suit = within.join(rank_style(card.rank) for card in run), suit_style(run[0].suit)
        groups.append(f"{suit}:{ranks}" if suit_first else f"{ranks}-{suit}")
    assert parse_cards(case(between.join(groups))) == tuple(hand)
