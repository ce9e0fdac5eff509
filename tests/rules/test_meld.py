"""Every meld has its worth on every sheet, and the counter agrees with brute force."""

import random
from collections import Counter
from itertools import product

import pytest

import scorepad
from scorepad import ScorepadError, Suit, count_meld, load_sheet, parse_cards
from scorepad.rules.chart import HouseMeld
from tests.driving import SHEETS, deck

# Hearts are trump. The cards, then their worth held once, twice... on the big, small and double scales.
CHART = {
    "run": ("ATKQJh", [150, 1500], [15, 150], [15, 150, 225, 300]),
    "royal_marriage": ("KQh", [40, 80], [4, 8], [4, 8, 12, 16]),
    "marriage": ("KQc", [20, 40], [2, 4], [2, 4, 6, 8]),
    "dix": ("9h", [10, 20], [1, 2], []),
    "pinochle": ("Qs Jd", [40, 300], [4, 30], [4, 30, 60, 90]),
    "aces": ("As Ah Ad Ac", [100, 1000], [10, 100], [10, 100, 150, 200]),
    "kings": ("Ks Kh Kd Kc", [80, 800], [8, 80], [8, 80, 120, 160]),
    "queens": ("Qs Qh Qd Qc", [60, 600], [6, 60], [6, 60, 90, 120]),
    "jacks": ("Js Jh Jd Jc", [40, 400], [4, 40], [4, 40, 60, 80]),
}
SCALE = dict(zip(SHEETS, [1, 1, 2, 2, 3, 3, 1], strict=True))


def total(cards, sheet="standard", **rules):
    return count_meld(parse_cards(cards), Suit.HEARTS, load_sheet(sheet).with_house_rules(rules)).total


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("name", CHART)
def test_each_meld_and_its_multiples(sheet, name):
    for times, points in enumerate(CHART[name][SCALE[sheet]], 1):
        cards = parse_cards(f"{CHART[name][0]} " * times)
        [meld] = count_meld(cards, Suit.HEARTS, load_sheet(sheet)).melds
        assert meld.name == name
        assert meld.times == times
        assert meld.points == points
        assert Counter(meld.cards) == Counter(cards)
    if not CHART[name][SCALE[sheet]]:
        with pytest.raises(ScorepadError, match="no 9H"):
            total(CHART[name][0], sheet)


@pytest.mark.parametrize(
    ("spares", "standard", "pagat", "classic"),
    [("", 150, 150, 15), ("Kh", 150, 190, 15), ("Qh", 150, 190, 15), ("KQh", 190, 230, 19)],
)
def test_spares_beside_a_run(spares, standard, pagat, classic):
    totals = [total(f"ATKQJh {spares}", sheet) for sheet in ("standard", "pagat", "classic")]
    assert totals == [standard, pagat, classic]


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("Ts Th Td Tc", 0),
        ("ATKQJc", 20),
        ("9s 9d", 0),
        ("KQs KQh KQd KQc", 240),
        ("ATKQJh KQs KQd KQc", 350),
        ("KKQs Qh QJd Qc", 120),
    ],
)
def test_a_card_serves_once_in_each_class(cards, points):
    assert total(cards) == points


def test_a_run_can_add_its_marriage():
    assert total("ATKQJh", "classic", run_adds_marriage=True) == 19
    assert total("AATTKKQQJJh", "classic", run_adds_marriage=True) == 158


OWN_MELDS = (
    HouseMeld("twins", "", parse_cards("KKs Qh"), (5,)),
    HouseMeld("black queens", "", parse_cards("Qs Qc"), (10, 50)),
)


def oracle(cards, trump, sheet):
    """Tries every way of laying the cards out in each class, on plain strings, and keeps the best."""
    held = Counter(f"{card.rank[0]}{card.suit[0]}" for card in cards)
    t = trump[0]

    def fits(*laid):
        return not Counter(" ".join(laid).split()) - held

    def value(key, times):
        return [0, *getattr(sheet, key)][times]

    def best(key, layout):
        return max(value(key, n) for n in range(sheet.copies + 1) if fits(*[layout] * n))

    run = f"A{t} 1{t} K{t} Q{t} J{t}"
    runs = max(n for n in range(sheet.copies + 1) if fits(*[run] * n))
    points = value("run", runs) + value("royal_marriage", runs) * sheet.run_adds_marriage
    points += max(
        value("royal_marriage", pairs + runs * bool(pairs) * sheet.run_in_double_marriage)
        + (kings + queens) * sheet.run_extra * bool(runs)
        for pairs, kings, queens in product(range(sheet.copies + 1), repeat=3)
        if fits(*[run] * runs, *[f"K{t} Q{t}"] * pairs, *[f"K{t}"] * kings, *[f"Q{t}"] * queens)
    )
    points += sum(best("marriage", f"K{s} Q{s}") for s in "shdc" if s != t)
    for key in "aces", "kings", "queens", "jacks":
        points += best(key, " ".join(key[0].upper() + s for s in "shdc"))
    houses = max(n for n in range(sheet.copies + 1) if fits(*["Ks Qs Kh Qh Kd Qd Kc Qc"] * n))
    if worth := [0, *sheet.roundhouse, 0, 0, 0, 0][houses]:
        parts = ["kings", "queens", "royal_marriage", "marriage", "marriage", "marriage"]
        points += worth - sum(value(key, houses) for key in parts)
    for _, _, own, worths in sheet.house_melds:
        layout = " ".join(f"{card.rank[0]}{card.suit[0]}" for card in own)
        points += [0, *worths, *worths[-1:] * 4][max(n for n in range(5) if fits(*[layout] * n))]
    return points + best("pinochle", "Qs Jd") + held[f"9{t}"] * sheet.dix


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("standard", {}),
        ("pagat", {}),
        ("classic", {"run_adds_marriage": True}),
        ("double-deck", {}),
        ("double-deck", {"run_extra": 3, "royal_marriage": [4, 30, 60, 240]}),
        ("double-deck", {"run_in_double_marriage": True, "royal_marriage": [4, 30, 60, 120], "run_extra": 2}),
        ("standard", {"roundhouse": [250], "house_melds": OWN_MELDS}),
        ("double-deck", {"roundhouse": [32, 240], "house_melds": OWN_MELDS}),
    ],
)
def test_the_counter_agrees_with_brute_force(name, rules):
    sheet, rng = load_sheet(name).with_house_rules(rules), random.Random(name)
    for _ in range(300):
        trump = rng.choice(list(Suit))
        # Half the hands come from a deck rich in trump and honours, or doubles would seldom turn up.
        rich = [card for card in deck(sheet) if card.suit == trump or card.rank in ("K", "Q")]
        hand = rng.sample(rng.choice([deck(sheet), rich]), sheet.hand_size + rng.choice([0, 4]))
        count = count_meld(hand, trump, sheet)
        assert count.total == oracle(hand, trump, sheet), hand
        assert count.total == sum(meld.points for meld in count.melds), hand


def test_the_public_api():
    assert sorted(scorepad.__all__) == [
        *("Card", "Meld", "MeldCount", "Rank", "ScorepadError", "Sheet", "Suit"),
        *("count_meld", "load_sheet", "parse_cards"),
    ]
    assert all(hasattr(scorepad, name) for name in scorepad.__all__)
    assert count_meld(parse_cards("QS JD"), Suit.HEARTS, load_sheet("standard")).total == 40
    with pytest.raises(ScorepadError, match="AH is there 3 times"):
        total("AAAh")
    with pytest.raises(ScorepadError, match="Suit"):
        count_meld((), "stars", load_sheet("standard"))
