"""Club nights. Each command is written after a look at the draw, so that most slips name a real table."""

from tests.tools.scripts.table import NEWCOMERS, TableScript

MEMBERS = "Ann Bob Cal Dee Eve Fay Gus Hal Ida Max Pat Sue Tom Zoë"


class ClubScript(TableScript):
    def __init__(self, seed, draws, fixed_pairs):
        super().__init__(seed, ("standard", "simplified", "double-deck", "pagat", "classic")[seed % 5])
        self.draws, self.fixed_pairs = draws, fixed_pairs
        self.at_a_table = False

    def seed(self):
        return f"--seed {self.rng.randrange(1000)}"

    def entrants(self, names):
        if self.fixed_pairs:
            return [f"{one}+{other}" for one, other in zip(names[::2], names[1::2], strict=False)]
        return names

    def start(self):
        names = self.entrants(MEMBERS.split()[: self.rng.randint(6, 14)])
        options = [self.seed(), f"--deals {self.one(1, 2, 2)}", self.one("", "--rounds 2", "--rounds 4")]
        if not self.draws:
            options.append("--no-draw")
        rules = f"--rule moon={self.total * 2} {self.rule()}"
        if any(key in rules for key in ("target=", "lose_at=", "win_by=")):  # 1.1.0 wrongly ignored these
            rules = ""
        return f"club new {' '.join(names + options)} --sheet {self.sheet} {rules}"

    def next(self, look):
        self.night = look("club")
        if self.night is None:
            return self.start(), []
        # Where the club seats itself, the releases differ on who is ranked once the night is over.
        if self.night["over"] and (self.sometimes(0.5) or not self.draws):
            return self.one(self.start(), f"club new --rematch {self.seed()}", "club undo"), []
        if self.at_a_table and self.catch_up(look) and not self.game["winner"] and self.sometimes(0.7):
            return f"club play {self.sides[0]}", self.answers()
        self.at_a_table = False
        if self.sometimes(0.45):
            return self.any_command(), []
        pairs = self.waiting()
        if pairs is None:
            return "club next", []
        if self.sometimes(0.25):
            self.at_a_table = True
            return f"club play {' '.join(map(self.pair_named, pairs))}", []
        return self.slip(pairs), []

    def tables(self):
        return self.night["rounds"][-1]["tables"] if self.night["rounds"] else []

    def present(self):
        everyone = [name for place in self.night["ranking"] for name in place["name"].split(" & ")]
        return [name for name in everyone if name not in self.night["left"]]

    def waiting(self):
        """The two pairs of a table that has no slip yet, if there is one."""
        for table in self.tables():
            if table["scores"] is None:
                return table["pairs"]
        seated = {name for table in self.tables() for pair in table["pairs"] for name in pair}
        free = [name for name in self.present() if name not in seated]
        if self.draws or len(free) < 4:
            return None
        if not self.fixed_pairs:
            self.rng.shuffle(free)
        return free[:2], free[2:4]

    def pair_named(self, pair):
        if self.draws or (self.fixed_pairs and self.sometimes(0.5)):
            return self.one(*pair)
        return "+".join(pair)

    def slip(self, pairs):
        """Few totals, so that players are often level."""
        totals = (f"{self.pair_named(pair)}={self.total * self.one(-1, 1, 2, 2, 3)}" for pair in pairs)
        return f"club score {' '.join(totals)}"

    def any_command(self):
        someone = self.one(*self.present())
        newcomer = self.entrants(self.rng.sample(NEWCOMERS, 2))[0]
        export = f"club export - --format {self.one('csv', 'md', 'html')}"
        commands = [
            *(f"club join {self.one(newcomer, *self.night['left'])}", f"club join {newcomer}"),
            *(f"club leave {someone}", f"club rename {someone}={someone}y", f"club score --delete {someone}"),
            *("club undo", "club undo", "club redo", self.one("club next", "club end"), "club standings"),
            *("club season", export, f"{export} --season", self.one("club", "games", "stats")),
            self.one(f"club score {someone}=1 Ann=2", f"club play {someone}", "edit 1 --delete"),
        ]
        for number, played in enumerate(self.night["rounds"], 1):
            if played["tables"] and self.sometimes(0.5):
                commands.append(f"{self.slip(self.one(*played['tables'])['pairs'])} --round {number}")
        return self.one(*commands)
