"""`help` shows what can be typed at this table, on its sheet."""

import re

import pytest

from tests.driving import play

FOUR = "Zoe Yan Xia Wes"

# fmt: off
TABLES = {  # what follows `new`; what help shows; what it leaves out
    "partners": (FOUR, ["Zoe 250 hearts", "stuck", "throw", "\neach "], ["moon", "Partner"]),
    "a double deck": (f"{FOUR} --sheet double-deck", ["Zoe 50 hearts", "Meld    19;"], ["250"]),
    "the old count": (f"{FOUR} --sheet classic", ["5A 4T 3K"], ["counters"]),
    "house rules": (f"{FOUR} --rule moon=500 --rule throw_in=never", ["moon"], ["throw"]),
    "no stuck dealer": (f"{FOUR} --rule dealer_stuck=false", ["pass"], ["stuck"]),
    "three alone": ("Zoe Yan Xia", ["Zoe 250 hearts"], ["\neach ", "Partner"]),
    "a called partner": (f"{FOUR} Val", ["Zoe 40 hearts", "Partner Yan"], ["\neach "]),
    "two-hand": ("Zoe Yan --sheet two-hand", ["the card turned", "Zoe kings"], ["Bid", "throw", "\neach "]),
}
# fmt: on


def helped(pad, table):
    pad(f"new {table}")
    return play(pad, "help").split(": help\n")[1].split("\n\n")[0]


@pytest.mark.parametrize(("table", "shown", "left_out"), TABLES.values(), ids=TABLES)
def test_help_shows_only_what_this_table_can_type(pad, table, shown, left_out):
    said = helped(pad, table)
    assert [words for words in [*shown, "seat Old=New"] if words not in said] == []
    assert [words for words in [*left_out, "Ann", "Bob"] if words in said] == []
    assert said.startswith("Type it as you would say it")


@pytest.mark.parametrize("sheet", ["standard", "classic", "simplified", "double-deck"])
def test_the_examples_make_a_legal_deal(pad, sheet):
    said = helped(pad, f"{FOUR} --sheet {sheet}")
    bid, meld, tricks = re.findall(r"^(?:Bid|Meld|Tricks) +([^;]+)", said, re.MULTILINE)
    play(pad, bid, meld, "0", tricks)
    assert pad.last["tricks"][0] == int(tricks)
