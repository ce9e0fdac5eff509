"""The same words give the same figures at every door, or are refused."""

import random
import shlex
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial

import pytest

from scorepad.cli.main import scorepad
from scorepad.sitting import Sitting
from scorepad.terminal.asking import Asker
from tests.driving import Person

CONTRACTS = ["Ann 300 hearts", "b 250 s", "Cal bid 310 in clubs", "Dee 3000 h", "we 300 h", "Ann 305 h"]
MELDS = [
    *("200", "0", "60", "200/40", "150+40", "run", "run+dix", "aces", "ATKQJh", "ATKQJh/40", "KQs/QS,JD"),
    *("none", "1500", "QSJD", "180/60", "pinochle", "Bob=40", "Cal=100"),
]
TRICKS = ["150", "100", "20", "all", "0", "160/90", "130+last", "Bob=90", "260"]


class Cautious(Person):
    """Somebody who types these lines at the questions about a deal, and accepts no guess or doubt."""

    def line(self, prompt):
        if "(y/n)" in prompt.lower():
            return "n"
        if not self.turns or "we" in prompt:
            raise EOFError
        return self.turns.pop(0)


def at_a_terminal(command, lines=()):
    person = Cautious(lines)
    with redirect_stdout(person.screen), redirect_stderr(person.screen), suppress(SystemExit):
        scorepad(shlex.split(command), "scorepad", obj=Sitting(Asker(person)))


def doors(pad, words):
    yield partial(pad.attempt, f"hand {words}")
    yield partial(pad.attempt, f"hand {words} --json")
    yield partial(at_a_terminal, f"hand {words}")
    for line in words, f"hand {words}":
        yield partial(pad.attempt, "play", line)
        yield partial(at_a_terminal, "play", [line])


def scored(pad, door):
    """The figures of the deal that this door finished, if it did."""
    pad("new Ann Bob Cal Dee --sheet standard")
    door()
    keys = "bidder", "bid", "trump", "meld", "tricks", "scores"
    return [str([deal[key] for key in keys]) for deal in pad.json()["deals"]]


@pytest.mark.parametrize("seed", range(2))
def test_a_deal_in_one_line(pad, seed):
    rng = random.Random(seed)
    taken = 0
    for _ in range(15):
        words = " ".join(
            [
                rng.choice(CONTRACTS[:3] * 3 + CONTRACTS),
                *rng.sample(MELDS[:5] * 3 + MELDS, 2),
                rng.choice(TRICKS[:2] * 3 + TRICKS),
            ]
        )
        results = [figures for door in doors(pad, words) for figures in scored(pad, door)]
        assert len(set(results)) <= 1, words
        taken += bool(results)
    assert taken >= 3


@pytest.mark.parametrize("seed", range(2))
def test_a_deal_answer_by_answer(pad, seed):
    rng = random.Random(seed)
    taken = 0
    for _ in range(15):
        contract, (ours, theirs), tricks = (
            rng.choice(CONTRACTS[:3]),
            rng.sample(MELDS[:-2], 2),
            rng.choice(TRICKS[:2] * 3 + TRICKS),
        )
        lines = [contract, ours, theirs, tricks]
        results = [
            *scored(pad, partial(pad.attempt, f"hand {contract} -m {ours} -m {theirs} -t {tricks}")),
            *scored(pad, partial(pad.attempt, "play", "\n".join(lines))),
            *scored(pad, partial(at_a_terminal, "play", lines)),
            *scored(pad, partial(at_a_terminal, "hand", lines)),
        ]
        assert len(set(results)) <= 1, lines
        taken += bool(results)
    assert taken >= 3


def test_where_both_sides_meld_is_given_a_slash_is_partners(pad):
    words = "Ann 300 hearts 200/40 150 100"
    results = [figures for door in doors(pad, words) for figures in scored(pad, door)]
    assert results == ["['Ann', 300, 'hearts', [240, 150], [100, 150], [340, 300]]"] * 7
