"""Writers racing, and writers killed. The tests run these briefly; for a long run:

python -m tests.tools.stress [ROUNDS] [KILLS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.driving import Pad, environment, finish, spawn

WRITERS = 24

# Saves in a loop, so that a kill lands in a save rather than in Python's start-up.
SAVING_FOR_EVER = """
from scorepad.cli.main import scorepad
while True:
    scorepad(["adjust", "Us=1"], standalone_mode=False)
"""


def race(pad):
    """How many of the writers' deals are in the game."""
    pad("new --target 0")
    writers = [spawn(f"hand us {250 + 10 * n} 0 0 100") for n in range(WRITERS)]
    assert [finish(writer)[0] for writer in writers] == [0] * WRITERS
    return len({deal["bid"] for deal in pad.json()["deals"]})


def kill(pad, rng):
    """Kill a writer at a random moment. Says whether the save it had not yet reported was kept."""
    pad("new --target 0")
    writer = subprocess.Popen(
        [sys.executable, "-c", SAVING_FOR_EVER], env=environment(), stdout=subprocess.PIPE
    )
    first = writer.stdout.readline()
    time.sleep(rng.uniform(0, 0.03))
    writer.kill()
    reported = (first + writer.stdout.read()).count(b"an adjustment")
    writer.communicate()
    saved = pad.totals[0]
    assert saved in (reported, reported + 1)
    pad("undo", "redo", "adjust Us=1")
    assert pad.totals[0] == saved + 1
    return "new game" if saved > reported else "old game"


def main(rounds=20, kills=500):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SCOREPAD_HOME"] = folder
        os.environ.pop("SCOREPAD_GAME", None)
        pad, rng = Pad(Path(folder)), random.Random(0)
        print(f"racing: {sum(race(pad) for _ in range(rounds))} of {rounds * WRITERS} deals kept")
        print(f"{kills} kills left: {dict(Counter(kill(pad, rng) for _ in range(kills)))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
