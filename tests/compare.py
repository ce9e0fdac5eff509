"""Long random command sequences, run on this checkout and on an earlier release.

    python -m tests.compare COMMIT [GAMES] [--text]

Both must give the same exit statuses, JSON and saved bytes. Later releases may add JSON keys, so only
the earlier one's are compared. With --text, what is printed must be the same too.
"""

import json
import os
import random
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STEPS = 150
# For each sheet: its lowest bid, its smallest meld and a deal's trick points.
SCALES = {
    "standard": (250, 10, 250),
    "pagat": (250, 10, 250),
    "classic": (50, 1, 250),
    "simplified": (25, 1, 25),
    "double-deck": (50, 2, 50),
    "double-deck-club": (50, 2, 50),
    "cutthroat": (250, 10, 250),
}
HOUSE_RULES = """moon=500 dealer_stuck=false min_meld=20 min_tricks=20 save_meld=points save_meld=trick
    trump_needs_marriage=true no_marriage_meld=true throw_in_meld=false max_deals=9 target=0 stuck_bid=20
    throw_in_bonus=30 made_scores=bid set_scores=zero both_out=higher must_bid_to_win=true run_extra=20
    run_adds_marriage=true dix_saves_itself=true throw_in=out-of-reach target=9000"""


class Script:
    """Commands that a table might type, right and wrong."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.sheet = self.one(*SCALES)
        self.low, self.step, self.total = SCALES[self.sheet]
        count = 3 if self.sheet == "cutthroat" else self.one(2, 4, 4)
        self.players = ["Ann", "Bob", "Eve", "Zoë"][:count]
        self.sides = self.players[: 3 if count == 3 else 2]

    def one(self, *choices):
        return self.rng.choice(choices)

    def who(self):
        return self.one(*self.players, *self.players, "a", "B", "Ann+Eve")

    def rule(self):
        return f"--rule {self.one(*HOUSE_RULES.split())}"

    def cards(self, count):
        double = "double" in self.sheet
        deck = [rank + suit for rank in "ATKQJ9"[: 6 - double] for suit in "shdc"] * (2 + 2 * double)
        return " ".join(self.rng.sample(deck, count))

    def meld(self):
        figure = str(self.step * self.rng.randrange(30))
        names = "run+dix", "aces / 40", "double pinochle+marriage", "royal marriage", "ATKQJh / KQs"
        return self.one(figure, figure, figure, "0", self.one(*names), self.cards(self.one(4, 8, 12)))

    def tricks(self):
        figure = str(self.total // 25 * self.rng.randrange(26))
        return self.one(figure, figure, figure, figure, "none", "empty", "3A 2K last", str(self.total))

    def contract(self):
        return f"{self.who()} {self.low + self.one(0, 0, 10, 50, 250, -30)} {self.one('', 'h', 'h', 's')}"

    def auction(self):
        calls = ["pass"] * self.one(2, 3, 3, 4) + [str(self.low + 10 * n) for n in range(self.one(0, 1, 2))]
        return " ".join(sorted(calls, key=lambda _: self.rng.random()))

    def melds(self):
        named = " ".join(f"-m '{side}={self.meld()}'" for side in self.sides)
        return self.one(named, named, f"-m '{self.meld()}' -m '{self.meld()}'", f"-m '{self.who()}=20'")

    def ending(self):
        sides = self.rng.sample(self.sides, len(self.sides) - 1)
        taken = " ".join(f"-t '{side}={self.tricks()}'" for side in sides)
        ruling = " ".join(f"--score {side}={self.rng.randint(-9, 9)}" for side in self.sides)
        odd = "", "--throw-in", "--no-marriage", "--moon made", "--moon failed", "--passed-out", ruling
        return self.one(taken, taken, f"-t '{self.tricks()}'", self.one(*odd))

    def answers(self):
        melds = [self.one(self.meld(), self.meld(), f"{self.who()}={self.meld()}") for _ in self.sides]
        tricks = self.one(self.tricks(), self.tricks(), f"b {self.tricks()}", "throw", "back")
        lines = [self.one(self.contract(), self.contract(), self.auction()), *melds, tricks, self.tricks()]
        return "\n".join(lines[self.one(0, 0, 0, 1, 3) :]) + "\n"

    def command(self):
        number = self.rng.randint(1, 6)
        values = self.ending(), self.melds(), f"--bidder {self.who()}", f"--dealer {self.who()}"
        value = self.one(*values, "--trump c", "--note x", "--delete", f"--bid {self.low + 20}")
        changes = [
            f"hand {self.contract()} {self.melds()} {self.ending()}",
            f"hand {self.contract()} '{self.meld()}' '{self.meld()}' '{self.tricks()}'",
            f"hand {self.melds()} {self.ending()}",
            f"edit {number} {value}",
            f"meld --player {self.who()} '{self.meld()}'",
            "play",
        ]
        others = [
            *(f"bid {self.contract()}", f"bid --auction '{self.auction()}'", f"adjust {self.who()}=-7"),
            *("undo", "undo", "redo", f"edit {self.rule()}", self.one("edit --end", "new --rematch")),
            *("standings", f"standings --deal {number}", "stats", "games", f"rules {self.rule()}"),
            *(f"meld {self.cards(12)}", f"trick --trump h {self.cards(2)} holding {self.cards(5)}"),
            self.one("edit --rename Ann=Anne", f"rules {self.rule()} --save ours"),
            f"export - --format {self.one('csv', 'md', 'html')}",
        ]
        return self.one(*changes * 3, *others)


def transcript(seed):
    """Runs in each release's own process, on whichever scorepad is first on its path."""
    from click.testing import CliRunner

    from scorepad.cli.main import scorepad

    script = Script(seed)
    start = f"new {' '.join(script.players)} --sheet {script.sheet} {script.rule()} {script.rule()}"
    with tempfile.TemporaryDirectory() as home:
        for step in range(STEPS):
            command = script.command() if step else start
            as_json = script.one(0, 1) and not command.startswith(("play", "export"))
            answers = script.answers() if command == "play" else ""
            words, env = shlex.split(command) + ["--json"] * as_json, {"SCOREPAD_HOME": home}
            done = CliRunner().invoke(scorepad, words, answers, env, catch_exceptions=False)
            printed = done.stdout.replace(home, "")
            yield {
                "command": [command, answers],
                "status": done.exit_code,
                "json": json.loads(printed) if as_json and printed else None,
                "text": None if as_json else printed,
                "saved": {path.name: path.read_bytes().hex() for path in Path(home).rglob("*.toml")},
            }


def holds(ours, theirs):
    """Whether our JSON has all that theirs has."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return all(key in ours and holds(ours[key], value) for key, value in theirs.items())
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(holds, ours, theirs))
    return ours == theirs


def differences(ours, theirs, text):
    for key in ("status", "saved", "text") if text else ("status", "saved"):
        if ours[key] != theirs[key]:
            yield key
    if not holds(ours["json"], theirs["json"]):
        yield "json"


def run(source, games):
    env = {key: value for key, value in os.environ.items() if not key.startswith("SCOREPAD_")}
    command = [sys.executable, __file__, "--transcripts", games]
    return subprocess.Popen(command, env={**env, "PYTHONPATH": str(source)}, stdout=subprocess.PIPE)


def main(commit, games="100", text=None):
    counts = Counter()
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", commit, "scorepad"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for lines in zip(run(ROOT, games).stdout, run(release, games).stdout, strict=True):
            for ours, theirs in zip(*map(json.loads, lines), strict=True):
                counts["refused by both" if ours["status"] else "done by both"] += 1
                if keys := list(differences(ours, theirs, text)):
                    counts["games that differ"] += 1
                    print(ours["command"], "differs in", keys)
                    for step in ours, theirs:
                        print("   ", *(str(step[key])[:900] for key in keys if key != "saved"))
                    break
    print(dict(counts))
    return bool(counts["games that differ"])


if __name__ == "__main__":
    if sys.argv[1] == "--transcripts":
        for seed in range(int(sys.argv[2])):
            print(json.dumps(list(transcript(seed))))
    else:
        sys.exit(main(*sys.argv[1:]))
