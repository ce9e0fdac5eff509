"""Every printed score is the sum of its printed parts."""

import random
import re

import pytest

from tests.report.samples import MIXES


@pytest.mark.parametrize("seed", range(5))
def test_every_score_is_the_sum_of_its_printed_parts(pad, seed):
    rng = random.Random(seed)
    rules = dict(rule.split("=") for rule in ["moon=500", "card_points=11,10,4,3,2", *rng.sample(MIXES, 9)])
    pad("new North South --target 0 " + " ".join(f"--rule {key}={value}" for key, value in rules.items()))
    melds, scored = ["0", "20+dix", "60", "roundhouse", "run+aces"], 0
    for _ in range(30):
        tricks = f"-t {rng.choice([rng.randint(2, 248), rng.randint(2, 248), 'all', 'none', 'empty'])}"
        endings = [
            "--throw-in",
            "--moon made",
            "--moon failed",
            f"--moon failed {tricks}",
            "--renege n",
            "--renege s",
        ]
        deal = (
            f"{rng.choice('ns')} 300 {rng.choice(melds)} {rng.choice(melds)} "
            f"{rng.choice([tricks] * 6 + endings)}"
        )
        if (result := pad.attempt(f"hand {deal}")).exit_code == 0:
            scored += 1
            assert [printed_score(side, result.stdout) for side in ("North", "South")] == pad.last[
                "scores"
            ], deal
    assert scored >= 12


def printed_score(side, text):
    """What a reader would make of the side's line, having checked every sum in it."""
    line = next(
        line
        for line in reversed(text.splitlines()[:-1])
        if line.startswith(side) and not re.search(" lose |reneged", line)
    )
    line = re.sub(r" \(\d+ rounded\)", "", line)
    for terms, total in re.findall(r"(-?\d+ [a-z]+(?: [-+] \d+ [a-z]+)+) = (-?\d+)", line):
        assert sum(int(term.replace(" ", "")) for term in re.findall(r"(?:- ?)?\d+", terms)) == int(total), (
            line
        )
    score = (
        re.search(r"set, (.*?):", line)
        or re.search(r"scoring (.*)", line)
        or re.search(r": (.*?)(, as|$)", line)
    )
    return int(re.findall(r"-?\d+", score[1].rpartition("=")[2])[0])
