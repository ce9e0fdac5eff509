"""Seeded random seasons, against a plain tally that takes only the draw from the program."""

import math
import random
from fractions import Fraction

import pytest

from tests.driving import says_yes

BYES = ["average", "own", 450, 0]
SEATINGS = ["drawn", "fixed", "self-seated", "fixed and self-seated"]


def half_up(figures):
    return math.floor(Fraction(sum(figures), len(figures)) + Fraction(1, 2))


def ranks(keys):
    return {name: 1 + sum(other > key for other in keys.values()) for name, key in keys.items()}


class Evening:
    """Types a random night, and keeps its own notes. A round is its slips and its seats, four a table."""

    def __init__(self, pad, rng, size, seating, bye, rank, date):
        self.pad, self.rng, self.bye, self.rank = pad, rng, bye, rank
        self.width, self.is_drawn = 2 if "fixed" in seating else 1, "self" not in seating
        names = [f"P{number:02}" for number in rng.sample(range(34), 34)]
        self.spare = [tuple(names[n : n + self.width]) for n in range(0, 34, self.width)]
        self.entrants = [self.spare.pop() for _ in range(size // self.width)]
        self.here, self.rounds = list(self.entrants), []
        plan = f"--seed {rng.randrange(999)} --bye {bye} --rank {rank} --date {date}"
        self.begin(f"new {' '.join(map('+'.join, self.here))} {plan} {'' if self.is_drawn else '--no-draw'}")
        self.play_a_round()
        for _ in range(rng.randint(1, 2)):
            self.begin("next")
            self.play_a_round()
        self.result = pad.json("club end")

    def begin(self, command):
        drawn = self.pad.json(f"club {command}")["rounds"][-1]
        seats = [name for entrant in self.rng.sample(self.here, len(self.here)) for name in entrant]
        if self.is_drawn:
            present, seats = (
                seats,
                [name for table in drawn["tables"] for pair in table["pairs"] for name in pair],
            )
            seats += [name for entrant in self.here for name in entrant if name not in seats]
            assert sorted(seats) == sorted(present)
        self.rounds.append((seats, {}))

    def play_a_round(self):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.3:
            self.rounds.pop()
            self.begin(self.a_coming_or_going())
        elif chance < 0.5:
            self.pad(f"club {self.a_coming_or_going()} --next-round")
        count = len(self.rounds[-1][0]) // 4
        for table in range(count if self.is_drawn else rng.randint(1, count)):
            self.score(len(self.rounds), table)
        for _ in range(3):
            number = rng.randint(1, len(self.rounds))
            table = rng.choice(list(self.rounds[number - 1][1]))
            match rng.choice(["swap", "swap", "correct", "clear", "come or go"]):
                case "swap":
                    self.swap(number)
                case "correct":
                    self.score(number, table)
                case "clear":
                    self.pad(f"club score --clear {self.rounds[number - 1][0][4 * table]} --round {number}")
                    self.score(number, table)
                case _:
                    self.pad(f"club {self.a_coming_or_going()}")

    def a_coming_or_going(self):
        if len(self.here) * self.width > 4 and self.rng.random() < 0.5:
            return f"leave {self.here.pop(self.rng.randrange(len(self.here)))[0]}"
        gone = [entrant for entrant in self.entrants if entrant not in self.here]
        if not gone or (self.spare and self.rng.random() < 0.5):
            self.entrants += (gone := [self.spare.pop()])
        self.here.append(gone[0])
        return f"join {'+'.join(gone[0])}"

    def score(self, number, table):
        seats, slips = self.rounds[number - 1]
        a, b, c, d = seats[4 * table : 4 * table + 4]
        x, y = slips[table] = [self.rng.choice([300, 300, self.rng.randint(-400, 1200)]) for _ in "xy"]
        ways = [f"{a}+{b}={x} {c}+{d}={y}", f"--table {table + 1} {x} {y}", f"{d}={y} {a}={x}"]
        self.pad(f"club score {self.rng.choice(ways) if self.is_drawn else ways[0]} --round {number}")

    def swap(self, number):
        seats, width = self.rounds[number - 1][0], self.width
        i, j = self.rng.sample(range(0, len(seats), width), 2)
        self.pad(f"club swap {seats[i]} {seats[j]} --round {number}")
        seats[i : i + width], seats[j : j + width] = seats[j : j + width], seats[i : i + width]
        seated, sitting = sorted([i, j])
        at_tables = 4 * (len(seats) // 4 if self.is_drawn else len(self.rounds[number - 1][1]))
        went_home = tuple(seats[sitting : sitting + width]) not in self.here
        if number == len(self.rounds) and seated < at_tables <= sitting and went_home:
            del seats[sitting : sitting + width]

    def tally(self, name):
        """Points, wins, rounds played and rounds sat out."""
        own, wins, averages = [], 0, []
        for seats, slips in self.rounds:
            if name in seats and (slip := slips.get(seats.index(name) // 4)):
                side = seats.index(name) % 4 // 2
                own.append(slip[side])
                wins += slip[side] > slip[1 - side]
            elif name in seats:
                averages.append(half_up([total for slip in slips.values() for total in slip]))
        if self.bye == "own" and own:
            averages = [half_up(own)] * len(averages)
        elif isinstance(self.bye, int):
            averages = [self.bye] * len(averages)
        return sum(own + averages), wins, len(own), len(averages)


def order(rank, points, wins, nights=1):
    return {"points": (points, wins), "wins": (wins, points), "average": (Fraction(points, nights), points)}[
        rank
    ]


def check(ranking, rank, expected, keys):
    places = ranks({name: order(rank, *figures[:2], *figures[3:4]) for name, figures in expected.items()})
    assert {place["name"]: tuple(place[key] for key in keys) for place in ranking} == expected
    assert {place["name"]: place["rank"] for place in ranking} == places
    assert [place["rank"] for place in ranking] == sorted(places.values())


@pytest.mark.parametrize("size", [*range(4, 14), 23])
@says_yes
def test_a_random_season_agrees_with_a_plain_tally(pad, size):
    rng, attended = random.Random(size), {}
    for week in range(3):
        seating, bye = SEATINGS[(size + week) % 4], BYES[(size // 4 + week) % 4]
        night = Evening(pad, rng, size, seating, bye, rng.choice(["points", "wins"]), f"2025-09-1{week}")
        expected = {}
        for entrant in night.entrants:
            points, wins, played, sat_out = night.tally(entrant[0])
            came = played or (night.is_drawn and entrant in night.here)
            if came:
                expected[" & ".join(entrant)] = points, wins, played
            for name in entrant if came and (played or sat_out) else ():
                attended.setdefault(name, []).append((points, wins, played))
        check(night.result["ranking"], night.rank, expected, ["points", "wins", "played"])
    for rank in "points", "wins", "average":
        least = rng.randint(1, 2)
        expected = {
            name: (
                *map(sum, zip(*nights, strict=True)),
                len(nights),
                half_up([10 * n[0] for n in nights]) / 10,
            )
            for name, nights in attended.items()
            if len(nights) >= least
        }
        ranking = pad.json(f"club season --rank {rank} --min-nights {least}")["ranking"]
        check(ranking, rank, expected, ["points", "wins", "played", "nights", "average"])
