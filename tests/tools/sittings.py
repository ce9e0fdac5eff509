"""Random answers for a piped `play`, keeping those that the first scorepad on the path accepts.

    python -m tests.tools.sittings GAMES

Prints a game a line: its `new` command, then each sitting's answers with a digest of the file that they left.
tests/frozen/sittings-1.1.0.jsonl is what it printed for seven games, with release 1.1.0 first on the path.
"""

import hashlib
import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner

from scorepad.cli.main import scorepad

TRIES = 90
TABLES = [  # the seating, and what a figure of 10 is on its sheet's scale
    ("Norm Irene Jack Andy", 10),
    ("Andy Jack Sophie Tom --rule trump_needs_marriage=true", 10),
    ("Us Them", 10),
    ("Irene Roy Norm", 10),
    ("Andy Jack --sheet two-hand", 10),
    ("Jack Norm Andy Irene --sheet double-deck", 2),
    ("Norm Irene Jack Andy Mel", 2),
]
WORDS = ["I", "a", "no", "and", "me", "so", "to", "we", "they", "j", "n"]
MELDS = ["run", "a marriage", "jacks", "pinochle", "dix", "eight kings", "kings queens", "100 aces", "none"]
CARDS = ["ATKQJh", "KQs", "QS JD", "A 10 K Q of hearts", "a queen of spades and a jack of diamonds", "A's"]
# fmt: off
SHAPES = [
    "{who} {bid} {suit}", "{who}{bid}{suit}", "{who} bid {bid}", "{who} took it for {bid} in {suit}",
    "{bid} {suit} {who}", "{who}", "{bid}", "{suit}", "stuck", "pass", "{who} deals", "partner {who}",
    "{figure}", "{figure}", "{figure}", "{figure}", "{who} {figure}", "{who}={figure}", "{who}{figure}",
    "{figure}/{figure}", "{figure}+{figure}", "+{figure}", "{who} +{figure}", "{who} has {figure}",
    "{meld}", "{who} {meld}", "{who}, {meld}", "{who}s {meld}", "{meld} and {meld}", "{meld}, {meld}",
    "{cards}", "{who} {cards}", "{who}, {cards}", "{cards} / {figure}", "took {figure}", "{who} got {figure}",
    "{figure} plus last", "12 counters", "10", "all", "none", "empty", "set", "made it", "no marriage",
    "throw in", "they throw it in", "moon", "{who} reneged", "misdeal", "back", "", "",
]
# fmt: on


def an_answer(names, scale, rng):
    return rng.choice(SHAPES).format(
        who=rng.choice(rng.choice([names, WORDS])),
        bid=rng.choice([25, 30, 32, 40, 120]) * scale,
        suit=rng.choice(["h", "s", "clubs", "diamonds"]),
        figure=rng.randrange(23) * scale,
        meld=rng.choice(MELDS),
        cards=rng.choice(CARDS),
    )


def digest_of(home):
    """Of the one saved game, less its date."""
    [file] = home.glob("games/*.toml")
    return hashlib.sha256(re.sub(rb"date = .*", b"", file.read_bytes())).hexdigest()[:12]


def sittings(seed, home):
    def accepts(words, answers=()):
        typed, env = "".join(f"{answer}\n" for answer in answers), {"SCOREPAD_HOME": str(home)}
        return CliRunner().invoke(scorepad, words, typed, env, catch_exceptions=False).exit_code == 0

    rng, (seating, scale) = random.Random(seed), TABLES[seed % len(TABLES)]
    names = seating.partition(" --")[0].split()
    yield (new := ["new", *seating.split(), "--target", "0"])
    assert accepts(new)
    for _ in range(TRIES):
        answers = [an_answer(names, scale, rng) for _ in range(rng.choice([1, 1, 1, 2]))]
        before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        if accepts(["play"], answers):
            yield answers, digest_of(home)
        elif len(answers) > 1:  # the first may have been saved
            shutil.rmtree(home)
            for path, contents in before.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(contents)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(list(sittings(seed, Path(folder)))))
