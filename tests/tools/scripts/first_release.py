"""A game that uses only what release 1.0.0 had."""

import random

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

    def __init__(self, seed, sheet=None):
        self.rng = random.Random(seed)
        self.sheet = sheet or self.one(*SCALES)
        self.seat_the_players()

    def seat_the_players(self):
        self.low, self.step, self.total = SCALES[self.sheet]
        count = 3 if self.sheet == "cutthroat" else self.one(2, 4, 4)
        self.players = ["Ann", "Bob", "Eve", "Zoë"][:count]
        self.sides = self.players[: 3 if count == 3 else 2]

    def start(self):
        return f"new {' '.join(self.players)} --sheet {self.sheet} {self.rule()} {self.rule()}"

    def commands(self, look):
        """Each with the lines piped to it. `look(command)` gives that command's JSON, or None."""
        yield self.start(), []
        while True:
            command, answers = self.next(look)
            yield command, answers
            if command.endswith("undo") and self.sometimes(0.3):
                yield command.replace("undo", "redo"), []

    def next(self, look):
        command = self.command()
        return command, self.answers() if command == "play" else []

    def one(self, *choices):
        return self.rng.choice(choices)

    def sometimes(self, chance):
        return self.rng.random() < chance

    def who(self):
        return self.one(*self.players, *self.players, "a", "B", "Ann+Eve")

    def rule(self):
        return f"--rule {self.one(*HOUSE_RULES.split())}"

    def cards(self, count):
        if "double" in self.sheet:
            ranks, copies = "ATKQJ", 4
        else:
            ranks, copies = "ATKQJ9", 2
        deck = [rank + suit for rank in ranks for suit in "shdc"] * copies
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
        return lines[self.one(0, 0, 0, 1, 3) :]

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
