"""Seeded runs of random input and random commands."""

import random

import pytest

from scorepad import load_sheet
from scorepad.rules.cards import spelled
from scorepad.storage import games
from scorepad.storage.game_format import game_text
from tests import fuzz
from tests.driving import SHEETS, deck


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_only_scorepad_error_comes_out_of_a_reader(reader):
    assert 0 < fuzz.fuzz(reader, 300) < 300


HOUSE_RULES = [
    *(
        "moon=500",
        "dealer_stuck=false",
        "min_meld=20",
        "min_tricks=20",
        "save_meld=points",
        "save_meld=trick",
    ),
    *("trump_needs_marriage=true", "no_marriage_meld=true", "throw_in_meld=false", "max_deals=6", "target=0"),
]


def random_command(rng, sheet, players):
    def who():
        return rng.choice(players)

    def meld():
        cards = spelled(rng.sample(deck(sheet), 6))
        return rng.choice(["0", "20", "100", "run+dix", "aces/40", f"'{cards}'"])

    def tricks():
        return rng.choice(["none", "empty", "0", "10", "20", "'3A 2K last'", str(sheet.trick_total)])

    contract = f"{who()} {sheet.min_bid + rng.choice([0, 10, 50])} {rng.choice(['', 'h', 's'])}"
    sides = players[: 3 if len(players) == 3 else 2]
    melds = " ".join(f"-m {side}={meld()}" for side in sides)
    taken = " ".join(f"-t {side}={tricks()}" for side in rng.sample(sides, len(sides) - 1))
    ruling = " ".join(f"--score {side}={rng.randint(-9, 9)}" for side in sides)
    ending = rng.choice(
        [taken] * 5 + ["", "--throw-in", "--no-marriage", "--moon made", "--passed-out", ruling]
    )
    value = rng.choice(
        [ending, melds, f"--bidder {who()}", f"--dealer {who()}", "--trump c", "--note x", "--delete"]
    )
    return rng.choice(
        [
            *[
                f"hand {contract} {melds} {ending}",
                f"hand {melds} {ending}",
                f"edit {rng.randint(1, 4)} {value}",
            ]
            * 2,
            *[
                f"bid {contract}",
                "bid --auction 'p p p'",
                f"meld --player {who()} {meld()}",
                f"adjust {who()}=-7",
            ],
            *["undo", "redo", f"edit --rule {rng.choice(HOUSE_RULES)}", rng.choice(["edit --end", "stats"])],
            *[
                "standings",
                f"standings --deal {rng.randint(1, 4)}",
                "export - --format html",
                "export - --format md",
            ],
        ]
    )


@pytest.mark.parametrize("name", SHEETS)
def test_random_commands_keep_a_game_that_loads_saves_equal_and_undoes(pad, name, steps=120, seed=0):
    rng, sheet = random.Random(f"{name} {seed}"), load_sheet(name)
    players = ["Ann", "Bob", "Cal", "Dee"][: 3 if sheet.players == 3 else rng.choice([2, 4])]
    pad(f"new {' '.join(players)} --sheet {name} --rule {rng.choice(HOUSE_RULES)}")
    file, changes = pad.file, 0
    for _ in range(steps):
        command, before = random_command(rng, sheet, players), file.read_text()
        result, after = pad.attempt(command), file.read_text()
        assert game_text(games.load(file).game) == after, command
        assert result.exit_code == 0 or after == before, command
        if after != before and command not in ("undo", "redo"):
            changes += 1
            pad("undo")
            assert file.read_text() == before, command
            pad("redo")
            assert file.read_text() == after, command
    assert changes >= 3
