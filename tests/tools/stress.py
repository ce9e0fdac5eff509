"""Writers racing, writers killed, and a full disk. The tests run some of these briefly; for a long run:

python -m tests.tools.stress [ROUNDS] [KILLS]
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.club.nights import slip, tables
from tests.driving import Pad, environment, finish, spawn

WRITERS = 24

# Saves in a loop, so that a kill lands in a save rather than in Python's start-up.
SAVING_FOR_EVER = """
from scorepad.cli.main import scorepad
while True:
    scorepad(["adjust", "Us=1", "--yes"], standalone_mode=False)
"""
SCORING_FOR_EVER = """
import itertools
from scorepad.cli.main import scorepad
for number in itertools.count(1):
    scorepad(["club", "score", f"Ann={number}", "Bob=0", "--yes"], standalone_mode=False)
    print("REPORTED", flush=True)
"""
RENAMING_FOR_EVER = """
import itertools
from scorepad.cli.main import scorepad
for number in itertools.count():
    scorepad(["games", "--rename", f"g{number}=g{number + 1}"], standalone_mode=False)
    print("REPORTED", flush=True)
"""

# Each command, and how to see that it was done.
ON_A_FULL_DISK = {
    "hand Bob 300 s 200 40 120": lambda pad: len(pad.json()["deals"]) == 2,
    "club score Ann=310 Bob=220": lambda pad: tables(pad)[0]["scores"] is not None,
    "club play Ann": lambda pad: pad.file.stem == "fri-round-1-table-1",
    "games --rename g=k": lambda pad: pad.file.stem == "k",
    "export pad.html": lambda pad: (pad.folder / "pad.html").read_bytes().endswith(b"</html>\n"),
}
PAGE = 4096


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
    pad("undo", "redo", "adjust Us=1 --yes")
    assert pad.totals[0] == saved + 1
    return "new game" if saved > reported else "old game"


def race_at_a_night(pad):
    """How many of the writers' slips are in the night, each at its own table."""
    pad(["club", "new", *(f"P{number}x" for number in range(4 * WRITERS))])
    writers = [spawn(slip(table, number, 0)) for number, table in enumerate(tables(pad))]
    assert [finish(writer)[0] for writer in writers] == [0] * WRITERS
    return sum(table["scores"] == [number, 0] for number, table in enumerate(tables(pad)))


def killed(script, rng):
    """Kill a script at a random moment after its first report, and count its reports."""
    with subprocess.Popen(
        [sys.executable, "-c", script], env=environment(), stdout=subprocess.PIPE
    ) as writer:
        assert any(b"REPORTED" in line for line in writer.stdout)
        time.sleep(rng.uniform(0, 0.03))
        writer.kill()
        return 1 + writer.stdout.read().count(b"REPORTED")


def kill_at_a_night(pad, rng):
    def ours():
        return max(tables(pad)[0]["scores"])

    pad("club new Ann+Cal Bob+Dee")
    reported, saved = killed(SCORING_FOR_EVER, rng), ours()
    assert saved in (reported, reported + 1)
    assert "last saved" not in pad("club").stderr
    pad("club undo", "club redo", "club score Ann=9000 Bob=0", "club undo")
    assert ours() == saved
    return "new night" if saved > reported else "old night"


def kill_a_rename(pad, rng):
    """The game is left under one name, whole and with its history. Needs a home with no other game."""
    pad("new --game g0", "adjust Us=1", "adjust Us=2", "adjust Us=4", "undo")
    whole = pad.file.read_bytes()
    reported = killed(RENAMING_FOR_EVER, rng)
    [(file, data)] = pad.saved().items()
    assert file.stem in (f"g{reported}", f"g{reported + 1}")
    assert data == whole
    is_current = pad.attempt("standings").exit_code == 0
    assert pad(f"resume {file.stem}").stderr == ""
    assert [pad.json(step)["sides"][0]["total"] for step in ("redo", "undo", "undo", "undo")] == [7, 3, 1, 0]
    return ("old name" if file.stem == f"g{reported}" else "new name") + (
        "" if is_current else ", to be resumed"
    )


def file_size_limit(size):
    """For `preexec_fn`: the process can write no file larger than this."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@contextmanager
def small_disk():
    """A folder that is a disk of 1 MB, or None where one cannot be mounted."""
    with tempfile.TemporaryDirectory() as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder]
        if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
            yield None
            return
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


def short_of_room(pad, command, room, disk):
    """Run a command with `room` pages left on the disk, or without a disk, under a limit on file size."""
    if disk is None:
        return finish(
            spawn(
                command,
                {"PYTHONDONTWRITEBYTECODE": "1"},
                cwd=pad.folder,
                preexec_fn=file_size_limit(room * 400),
            )
        )
    filler = disk / "filler"
    filler.write_bytes(bytes(shutil.disk_usage(disk).free - room * PAGE))
    try:
        return finish(spawn(command, cwd=pad.folder))
    finally:
        filler.unlink()


def fill_the_disk(command, disk):
    """Give a command more and more room until it is done. Yields what became of each try."""
    for room in count():
        with fresh_home(disk) as pad:
            pad("club new Ann+Cal Bob+Dee --night fri", "new Ann Bob Cal Dee --game g")
            pad("hand Ann 250 h 150 60 100")
            (export := pad.folder / "pad.html").write_text("the earlier one")
            before = pad.saved()
            status, _, err = short_of_room(pad, command, room, disk)
            assert b"Traceback" not in err
            assert pad("games").stderr + pad("club").stderr == ""
            if status == 0:
                assert ON_A_FULL_DISK[command](pad)
                yield "done"
                return
            assert b"Free some space" in err
            assert export.read_text() == "the earlier one"
            assert pad.saved() == before, err
            pad("undo", "redo")
            assert finish(spawn(command, cwd=pad.folder))[0] == 0
            assert ON_A_FULL_DISK[command](pad)
            yield "refused"


@contextmanager
def fresh_home(inside=None):
    with tempfile.TemporaryDirectory(dir=inside) as folder:
        os.environ["SCOREPAD_HOME"] = folder
        yield Pad(Path(folder))


def main(rounds=20, kills=500):
    def in_a_fresh_home(trial, *arguments):
        with fresh_home() as pad:
            return trial(pad, *arguments)

    os.environ.pop("SCOREPAD_GAME", None)
    rng = random.Random(0)
    for what, trial in {"deals": race, "slips": race_at_a_night}.items():
        kept = sum(in_a_fresh_home(trial) for _ in range(rounds))
        print(f"racing: {kept} of {rounds * WRITERS} {what} kept")
    for what, trial in {"games": kill, "nights": kill_at_a_night, "renames": kill_a_rename}.items():
        outcomes = Counter(in_a_fresh_home(trial, rng) for _ in range(kills))
        print(f"{kills} kills of {what} left: {dict(outcomes)}")
    if sys.platform == "win32":
        return
    with small_disk() as disk:
        for command in ON_A_FULL_DISK:
            outcomes = dict(Counter(fill_the_disk(command, disk)))
            print(f"{'a full disk' if disk else 'a limit on file size'}, {command}: {outcomes}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
