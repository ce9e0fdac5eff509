"""Ways for a test to make a club night, to read the current one and to write a slip for it."""

import datetime
from pathlib import Path

from scorepad import load_sheet
from scorepad.club.night import Night

EIGHT = "Ann Bob Cal Dee Eve Fay Gus Hal"
MEMBERS = [
    *("Otto Berg", "Zoë Lund", "Rui D'Arcy", "Mary Jo Voss"),
    *("Pia Núñez", "Wilson Tate", "Edna Wills", "Hugh Oake-Finn"),
]


def night(pad):
    return pad.json("club")


def tables(pad):
    return night(pad)["rounds"][-1]["tables"]


def slip(table, ours=300, theirs=200):
    return f"club score {table['pairs'][0][1]}={ours} {table['pairs'][1][0]}={theirs}"


def points(pad):
    return {place["name"]: place["points"] for place in night(pad)["ranking"]}


def seats(pad, number=0):
    """The pairs at each table of a round; by default, of the last."""
    return [table["pairs"] for table in night(pad)["rounds"][number - 1]["tables"]]


def season(pad, options="", key="points"):
    return {place["name"]: place[key] for place in pad.json(f"club season {options}")["ranking"]}


def flat(text):
    """The text on one line, however it was wrapped."""
    return " ".join(text.split())


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


def night_of(size, **settings):
    players = tuple(f"P{number}" for number in range(size))
    return Night(datetime.date(2026, 1, 31), load_sheet("standard"), players, **settings)
