"""Ways for a test to make a club night, to read the current one and to write a slip for it."""

import datetime

from scorepad import load_sheet
from scorepad.club.night import Night

EIGHT = "Ann Bob Cal Dee Eve Fay Gus Hal"


def night(pad):
    return pad.json("club")


def tables(pad):
    return night(pad)["rounds"][-1]["tables"]


def slip(table, ours=300, theirs=200):
    return f"club score {table['pairs'][0][1]}={ours} {table['pairs'][1][0]}={theirs}"


def points(pad):
    return {place["name"]: place["points"] for place in night(pad)["ranking"]}


def night_of(size, **settings):
    players = tuple(f"P{number}" for number in range(size))
    return Night(datetime.date(2026, 1, 31), load_sheet("standard"), players, **settings)
