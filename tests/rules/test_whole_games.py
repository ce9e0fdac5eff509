"""Seeded random games for two, five, six and eight agree with a plain scorer written here."""

import random

import pytest

NAMES = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal"]


def by_name(option, figures):
    return " ".join(f"{option} {NAMES[seat]}={figure}" for seat, figure in figures.items())


def winner(totals, bidder, bidder_first):
    out = [side for side, total in enumerate(totals) if total >= 500]
    if bidder_first and bidder in out:
        return bidder
    return totals.index(max(totals)) if out and totals.count(max(totals)) == 1 else None


def two_hand_deal(rng, pad, totals, target):
    meld = [0, 0]
    for name, worth in rng.sample([("kings", 80), ("KQs", 20), ("QS JD", 40), ("run", 150), ("9h", 10)], 3):
        seat = rng.randrange(2)
        pad(f"meld --trump h --player {NAMES[seat]} {name}")
        meld[seat] += worth
    seat, taken = rng.randrange(2), rng.randint(26, 224)
    if totals[seat] > target - 300 and rng.random() < 0.3:
        pad(f"hand --claim {NAMES[seat]} -t {NAMES[seat]}={taken}")
        totals = [total + meld[n] + taken * (n == seat) for n, total in enumerate(totals)]
        return totals, target, seat if totals[seat] >= target else 1 - seat
    pad(f"hand -t {NAMES[seat]}={taken}")
    counted = [taken if n == seat else 250 - taken for n in (0, 1)]
    totals = [t + m + c - c % 10 + 10 * (c % 10 >= 7) for t, m, c in zip(totals, meld, counted, strict=True)]
    while min(totals) >= target:
        target += 250
    return totals, target, totals.index(max(totals)) if max(totals) >= target else None


def five_hand_deal(rng, pad, totals, target):
    bidder, partner, bid, taken = rng.randrange(5), rng.randrange(5), rng.randint(40, 60), rng.randint(15, 45)
    meld = {seat: rng.randrange(4, 40, 2) for seat in range(5)}
    bidders, thrown = {bidder, partner}, rng.random() < 0.15
    earned, teller = sum(meld[seat] for seat in bidders) + taken, rng.randrange(5)
    outcome = "--throw-in" if thrown else by_name("-t", {teller: taken if teller in bidders else 50 - taken})
    called = "none" if partner == bidder else NAMES[partner]
    pad(f"hand {NAMES[bidder]} {bid} --partner {called} {by_name('-m', meld)} {outcome}")
    theirs, ours = 0 if thrown else 50 - taken, -bid if thrown or earned < bid else earned
    totals = [total + (ours if n in bidders else meld[n] + theirs) for n, total in enumerate(totals)]
    return totals, target, winner(totals, bidder, bidder_first=True)


def triple_deck_deal(rng, pad, totals, target):
    sides, players = len(totals), pad.json("rules")["rules"]["players"]
    bidder, bid = rng.randrange(players), rng.choice([75, 80, 85])
    own = {seat: rng.randrange(4, 40, 2) for seat in range(players)}
    cuts = [0, *sorted(rng.sample(range(1, 75), sides - 1)), 75]
    taken = {side: cuts[side + 1] - cuts[side] for side in range(sides)}
    told = dict(rng.sample(sorted(taken.items()), sides - 1))
    pad(f"hand {NAMES[bidder]} {bid} {by_name('-m', own)} {by_name('-t', told)}")
    scores = [sum(own[seat] for seat in range(side, players, sides)) + taken[side] for side in range(sides)]
    if scores[bidder % sides] < bid:
        scores[bidder % sides] = -bid
    totals = [total + score for total, score in zip(totals, scores, strict=True)]
    return totals, target, winner(totals, bidder % sides, bidder_first=False)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("table", "deal"),
    [
        ("Ann Bob --sheet two-hand", two_hand_deal),
        ("Ann Bob Cal Dee Eve", five_hand_deal),
        ("Ann Bob Cal Dee Eve Fay", triple_deck_deal),
        ("Ann+Dee Bob+Eve Cal+Fay", triple_deck_deal),
        (" ".join(NAMES), triple_deck_deal),
        ("Ann+Eve Bob+Fay Cal+Gus Dee+Hal --rule sides=4", triple_deck_deal),
    ],
)
def test_a_whole_game_agrees_with_a_plain_scorer(pad, table, deal, seed):
    rng, started = random.Random(seed), pad.json(f"new {table}")
    totals, target, won = [0] * len(started["sides"]), started["target"], None
    while won is None:
        totals, target, won = deal(rng, pad, totals, target)
        now = pad.json()
        assert [side["total"] for side in now["sides"]] == totals
        assert now["target"] == target
        assert now["winner_side"] == won
    assert max(map(len, pad("standings").stdout.splitlines())) <= 80
    pad("stats", "standings 1", "standings --big", *(f"export pad.{kind}" for kind in ("csv", "md", "html")))
