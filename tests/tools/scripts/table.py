"""A game on any sheet, with all that release 1.1.0 added.

A piped `play` stops at its first bad answer, so these look at the game first and mostly type what fits.
"""

from tests.tools.scripts import first_release

SCALES = {
    **first_release.SCALES,
    "two-hand": (250, 10, 250),
    "five-hand": (40, 2, 50),
    "triple-deck": (75, 2, 75),
}
# For each sheet that is not just for four: the ways to seat it.
SEATINGS = {
    "standard": ["Ann Bob Eve Zoë", "Ann+Eve Bob+Zoë"],
    "simplified": ["Ann Bob Eve Zoë", "Ann Bob Eve", "Us Them"],
    "cutthroat": ["Ann Bob Eve"],
    "two-hand": ["Ann Bob"],
    "five-hand": ["Ann Bob Eve Zoë Ida"],
    "triple-deck": ["Ann Bob Eve Zoë Ida Gus", "Ann+Zoë Bob+Ida Eve+Gus", "Ann Bob Eve Zoë Ida Gus Fay Max"],
}
NEWCOMERS = "Joe", "Kim", "Lou", "Ned", "Oli", "Rex"
HOUSE_RULES = """set_scores=minus-bid-and-meld set_scores=to-defenders sweep=20 moon_loss=300 moon_adds=true
    moon_defenders=meld moon_defenders=earned renege_bonus=30 roundhouse=300 run_in_double_marriage=true
    round_tricks_from=5 must_beat=trump must_beat=never auction=once target_step=100 lose_at=-400
    win_by=600 moon=200 dealer_stuck=true"""
TWO_HAND_RULES = """run_adds_marriage=true round_tricks_from=0 round_tricks_from=5 target_step=0 target=500
    declare_out=false declare_out=true win_by=300 max_deals=6 dix=20 roundhouse=300 sweep=20 min_meld=40"""


class TableScript(first_release.Script):
    def seat_the_players(self):
        self.low, self.step, self.total = SCALES[self.sheet]
        self.seating = self.one(*SEATINGS.get(self.sheet, ["Ann Bob Eve Zoë"]))

    def start(self):
        return f"new {self.seating} --sheet {self.sheet} --rule moon={self.total * 2} {self.rule()}"

    def next(self, look):
        if not self.catch_up(look):
            return self.start(), []
        if self.game["winner"] and self.sometimes(0.6):
            return self.one(("new --rematch", []), ("undo", []), ("play", ["y"]), (self.start(), []))
        if self.sometimes(0.4):
            return "play", self.answers()
        if self.sometimes(0.25):
            return super().command(), []
        return self.command(), []

    def catch_up(self, look):
        """Read who sits where, and the rules in force. False if there is no game."""
        self.game = look("standings")
        if self.game is None:
            return False
        self.rules = look("rules")["rules"]
        self.players = [player for side in self.game["sides"] for player in side["players"]]
        self.sides = [side["players"][0] for side in self.game["sides"]]
        return True

    def who(self):
        return self.one(*self.players)

    def rule(self):
        if self.sometimes(0.25):
            return super().rule()
        return f"--rule {self.one(*HOUSE_RULES.split())}"

    def row(self):
        return self.rng.randint(1, max(1, len(self.game["deals"])))

    def meld(self):
        if self.sometimes(0.2):
            return self.one(super().meld(), "roundhouse", "rope", "run+royal marriage", "2 marriages")
        return str(self.step * self.rng.randrange(2, 30))

    def tricks(self):
        if self.sometimes(0.1):
            return self.one(super().tricks(), "all", "12 counters last")
        unit = self.total // 25
        return str(unit * self.rng.randint(1, 24 // (self.teams() - 1)))

    def teams(self):
        """How many piles of tricks there are."""
        return 2 if self.rules["called_partner"] else len(self.sides)

    def bid(self):
        return f"{self.low + self.one(0, 0, 10, 20, 50)} {self.one(*'hhsdc')}"

    def contract(self):
        return f"{self.who()} {self.bid()}"

    def partner(self, bidder):
        return self.one("none", *(player for player in self.players if player != bidder))

    def ending(self):
        if self.sometimes(0.3):
            return self.one(super().ending(), f"--renege {self.who()}", "--moon made", "--moon failed")
        sides = self.rng.sample(self.sides, self.teams() - 1)
        return " ".join(f"-t '{side}={self.tricks()}'" for side in sides)

    def opening(self):
        bidder = self.who()
        if self.rules["called_partner"]:
            return f"{bidder} {self.bid()} --partner {self.partner(bidder)}"
        return f"{bidder} {self.bid()}"

    def command(self):
        melds = " ".join(f"-m '{side}={self.meld()}'" for side in self.sides)
        if self.game["open_deal"]:
            entries = f"hand {melds} {self.ending()}", f"meld --player {self.who()} '{self.meld()}'"
        else:
            entries = f"hand {self.opening()} {melds} {self.ending()}", self.beginning()
        newcomer = self.one(*NEWCOMERS)
        others = [
            *(f"seat {self.who()}={newcomer}", "seat " + "=".join(self.rng.sample(self.players, 2))),
            *(f"edit {self.rule()}", f"edit {self.rule()}", f"edit --rename {self.who()}={newcomer}"),
            *(f"edit {self.row()} {self.correction()}", f"standings {self.row()}", "standings --big"),
            *(f"adjust {self.who()}={self.total * self.one(-1, 1, 3)}", "undo", "stats --all", "rules"),
            f"export - --format {self.one('csv', 'md', 'html')}",
        ]
        return self.one(entries[0], self.one(*entries), self.one(*others), self.one(*others))

    def beginning(self):
        return f"bid {self.opening()}"

    def correction(self):
        if self.rules["called_partner"] and self.sometimes(0.5):
            return f"--partner {self.one('none', self.who())}"
        return self.one(self.ending(), f"-m '{self.who()}={self.meld()}'", "--delete")

    def answers(self):
        if self.game["deals"] and self.sometimes(0.2):
            return self.guided_edit()
        lines = self.deal()
        if self.sometimes(0.5):
            place = self.rng.randrange(len(lines))
            lines[place:place] = self.aside(lines[:place])
        if self.sometimes(0.15):
            lines = lines[: self.rng.randint(1, len(lines))]
        if self.game["open_deal"]:
            return ["misdeal", *lines]
        return lines

    def aside(self, before):
        """Lines after which the same question is asked again."""
        asides = [["score"], ["big"], ["help"], [f"dealer {self.who()}"], ["misdeal", *before]]
        if self.game["deals"]:
            asides.append([f"why {self.row()}"])
        if before and before[-1]:
            asides.append(["back", before[-1]])
        return self.one(*asides)

    def deal(self):
        """The answers for one whole deal."""
        bidder = self.who()
        auction = " ".join([str(self.low), *["pass"] * (self.rules["players"] - 1)])
        lines = [self.one(*[f"{bidder} {self.bid()}"] * 4, "stuck h", auction)]
        if self.rules["called_partner"]:
            lines.append(self.partner(bidder))
        lines += [self.meld() for _ in self.sides]
        if self.sometimes(0.2):
            lines.append(self.one("+20", "+marriage"))
        if self.sometimes(0.3):
            renege = f"renege {self.who()}"
            return lines + self.one(["throw"], ["moon made"], ["moon", "failed"], [renege], [renege])
        return lines + [self.tricks() for _ in range(self.teams() - 1)]

    def guided_edit(self):
        """Enter keeps each value, and one meld is changed."""
        number = self.row()
        melds = [""] * len(self.sides)
        melds[self.rng.randrange(len(melds))] = self.meld()
        lines = [f"edit {number}"]
        deal = self.game["deals"][number - 1]
        if deal["bid"] or deal["trump"]:
            lines.append("")
        if self.rules["called_partner"]:
            lines.append(self.one("", "none"))
        return [*lines, *melds, *[""] * (self.teams() - 1)]


class TwoHandScript(TableScript):
    """Nobody bids, and meld is declared one at a time."""

    def __init__(self, seed):
        super().__init__(seed, "two-hand")

    def rule(self):
        return f"--rule {self.one(*TWO_HAND_RULES.split())}"

    def meld(self):
        names = "run", "run", "royal", "marriage", "dix", "pinochle", "double pinochle", "kings", "aces"
        return self.one(*names, "KQs", "KQh", "QS JD", "40", "20+dix")

    def tricks(self):
        return str(self.rng.randint(1, 249))

    def opening(self):
        return f"--trump {self.one(*'hhsdc')}"

    def beginning(self):
        return f"meld --player {self.who()} '{self.meld()}'"

    def ending(self):
        who = self.who()
        if self.sometimes(0.15):
            return f"--claim {who} -t {who}={self.tricks()}"
        return f"-t {who}={self.tricks()}"

    def deal(self):
        lines = [self.one("h", "h", "s", "9h", "9d", "Kc")]
        lines += [f"{self.who()} {self.meld()}" for _ in range(self.rng.randint(1, 4))]
        if self.sometimes(0.2):
            lines.append("+20")
        if self.sometimes(0.2):
            return [*lines, f"claim {self.who()}", self.tricks()]
        return [*lines, "", self.one(self.tricks(), f"{self.who()} {self.tricks()}")]
