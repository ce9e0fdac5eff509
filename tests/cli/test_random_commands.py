"""Seeded runs of random commands always leave a game that loads and saves unchanged."""

import random

import pytest

from scorepad import load_sheet
from scorepad.rules.cards import spelled
from scorepad.storage.game_format import game_text
from scorepad.storage.games import games
from tests.driving import SHEETS, deck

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
def test_random_commands_keep_a_game_that_loads_saves_equal_and_undoes(pad, name, steps=60, seed=0):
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


TABLES = [
    "Ann Bob --sheet two-hand",
    "Ann Bob Cal --sheet two-hand --rule players=3 --rule declare_out=false",
    "Ann Bob --sheet two-hand --rule stock=0 --rule auction=rounds",
    "Ann Bob Cal Dee --sheet two-hand --rule players=4 --rule declare_out=false",
    "Ann Bob Cal Dee Eve --sheet standard",
    "Ann Bob Cal Dee Eve Fay --sheet standard",
    "Ann+Dee Bob+Eve Cal+Fay --sheet pagat",
    "Ann Bob Cal Dee",
    "Ann Bob Cal Dee --rule auction=none",
    "Ann Bob",
]
NEW_RULES = [
    "moon=500",
    "moon_defenders=earned",
    "moon_defenders=meld",
    "moon_adds=true",
    "sweep=100",
    "save_meld=trick",
    "set_scores=minus-bid-and-meld",
    "set_scores=to-defenders",
    "min_meld=40",
    "min_tricks=50",
    "dealer_stuck=false",
    "trump_needs_marriage=true",
    "no_marriage_meld=true",
    "roundhouse=250",
    "run_adds_marriage=true",
    "max_deals=5",
]
# X and Y stand for players, N for a deal and R for a rule. A semicolon is Enter.
ANSWERS = {
    "BID": "X250h|X 300|stuck|pass|9s;X KQs|;X 40|h;X run;;120|100;40;130",
    "PARTNER": "X|none",
    "TRUMP": "h|none",
    "MELD": "60|100|0|KQh|X 20 Y 40|roundhouse|40/20|40/20/20|X=kings|+20",
    "TRICKS": "100|130|0|X all|X none|3A last|;100|X pino|X=+dix",
    "ANY_TRICK": "none|empty",
}
ASIDES = [
    *[
        "partner X",
        "dealer X",
        "misdeal",
        "back",
        "redo",
        "throw",
        "no marriage",
        "moon;made",
        "moon failed",
        "renege X",
        "claim X",
    ],
    *[
        "seat X=Y",
        "seat X=Abe",
        "edit N;;;;;;;;",
        "edit N;X 300;X;40;;100",
        "edit --rename X=Bea",
        "edit --rule R",
    ],
    *["why N", "score", "stats", "big", "export - --format html", "export - --format csv", "adjust X=-20"],
    *(
        f"edit N {change}"
        for change in ["--delete", "--bidder X", "--partner X", "--partner none", "--claim X"]
    ),
    *(f"edit N {change}" for change in ["--renege X", "-t X=100", "-m X=60", "--no-marriage --trump none"]),
    *("edit N --passed-out", "edit N --throw-in", "hand --score X=1 --score Y=2"),
]


def random_saying(rng, standings):
    fact = standings.open.missing.fact.name if standings.open else "BID"
    saying = "back" if standings.win else rng.choice(ANSWERS[fact].split("|"))
    saying = rng.choice(ASIDES) if rng.random() < 0.35 else saying
    initials = [name[0].lower() for name in standings.table.players]
    for blank, choices in {"X": initials, "Y": initials, "N": "123", "R": NEW_RULES}.items():
        saying = saying.replace(blank, rng.choice(choices))
    return saying.replace(";", "\n") + "\n"


@pytest.mark.parametrize("table", TABLES)
def test_random_talk_at_any_table_keeps_a_game_that_loads_and_saves_equal(pad, table, steps=50, seed=0):
    rng = random.Random(f"{table} {seed}")
    rules = dict(rule.split("=") for rule in rng.sample(NEW_RULES, 5))
    pad(f"new {table} --target 3000 " + " ".join(f"--rule {key}={value}" for key, value in rules.items()))
    file, texts = pad.file, set()
    for _ in range(steps):
        pad.attempt("play", stdin=random_saying(rng, games.load(file)))
        texts.add(text := file.read_text())
        assert game_text(games.load(file).game) == text
    assert len(texts) >= 10
