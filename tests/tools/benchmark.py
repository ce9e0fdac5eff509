"""How fast an installed scorepad is, against the cost of importing its libraries.

    python3 tests/tools/benchmark.py [RUNS]

It needs Linux or macOS. benchmark.md, beside this file, gives the method and today's figures.
"""

import datetime
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
import venv
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCOREPAD = str(Path(sys.executable).with_name("scorepad"))
LIBRARIES = "click", "tomllib", "tomli_w", "tabulate", "wcwidth"
CLICK = [sys.executable, "-c", "import click"]
NOTATION = b"a320h", b"210", b"60", b"160"
SPOKEN = (
    b"Ann took it for three twenty in hearts",
    b"Ann and Cal have 210",
    b"sixty points",
    b"took one sixty",
)
LONGEST = {
    "2,000 characters": ("Ann 320 Bob 60 Cal 40 Dee 20 " * 70)[:2000],
    "80 unclear words": " ".join(
        (
            "a won to for Anne nine haerts ten marrige k twoo as Dea 2o pinochel took and forty mel 40 " * 4
        ).split()
    ),
}

# A child's peak memory starts from its parent's, so a small parent starts each command.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def timed(command):
    started = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - started


def scorepad(command):
    return [SCOREPAD, *command.split()]


def play(name, deals, rng):
    """A saved game in which one meld in four is cards and the rest are figures or sums."""
    from scorepad import load_sheet
    from scorepad.entry.deals import WHOLE_DEAL, enter
    from scorepad.entry.questions import Answers
    from scorepad.notation.arguments import Typed, read_options
    from scorepad.rules.game import Game, replay
    from scorepad.rules.table import Table
    from scorepad.storage import game_format
    from scorepad.storage.home import GAMES

    sheet = load_sheet("standard").with_house_rules({"target": 1_000_000})
    game = Game(Table(("Ann", "Bob", "Cal", "Dee"), sheet), (0,), id=os.urandom(8).hex())
    for _ in range(deals):
        cards = " ".join(map(str, rng.sample(sorted(sheet.faces), 9)))
        typed = Typed(
            bidder=rng.choice("abcd"),
            bid=str(rng.randrange(250, 400, 10)),
            trump=rng.choice("shdc"),
            meld=(rng.choice([cards, f"run+{rng.randrange(0, 200, 10)}"]), str(rng.randrange(0, 200, 10))),
            tricks=(str(rng.randrange(100, 240, 10)),),
        )
        game = enter(replay(game), read_options(typed, game.table), Answers(), WHOLE_DEAL)
    path = GAMES.path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(game_format.game_text(game), encoding="utf-8")
    GAMES.make_current(path)


def importing_for(command):
    """A floor: the time to import just those libraries that this command loads."""
    traced = [sys.executable, "-X", "importtime", "-m", "scorepad", *command.split()]
    report = subprocess.run(traced, input="", capture_output=True, text=True, cwd=sys.prefix).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    return partial(timed, [sys.executable, "-c", f"import {', '.join(loaded.intersection(LIBRARIES))}"])


def compare_command(title, command, goal, runs):
    compare(title, lambda: timed(scorepad(command)), goal, runs, importing_for(command))


def compare_change(title, command, goal, runs, undo="undo"):
    floor = importing_for(command)
    timed(scorepad(undo))
    compare(title, partial(undone, command, undo), goal, runs, floor)


def compare(title, measure, goal, runs, floor):
    """One row of the table. Each run measures everything once, so that all feel the same noise."""
    timings = [(timed(CLICK), measure(), floor()) for _ in range(runs)]
    click, ours, least = map(statistics.median, zip(*timings, strict=True))
    times = f"{ours * 1000:.0f} | {least * 1000:.0f}"
    print(f"| {title} | {times} | {goal} | {ours / least:.2f} | {ours / click:.2f} |", flush=True)


def answering(command, first_question, turns):
    """From an answer going in to the next question coming out, averaged over these turns."""

    def until(question):
        seen = b""
        while question not in seen:
            seen += os.read(table.stdout.fileno(), 65536)

    with subprocess.Popen(
        scorepad(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as table:
        until(first_question)
        started = time.perf_counter()
        for line, question in turns:
            table.stdin.write(line + b"\n")
            until(question)
        seconds = (time.perf_counter() - started) / len(turns)
        table.communicate(b"back\n" * len(turns))
    return seconds


def answer(lines=NOTATION):
    questions = b"Meld, ", b"Meld, ", b"Trick p", b"Bid ("
    return answering("play", b"Bid (who", list(zip(lines, questions, strict=False)))


def commands(runs, rng):
    play("long", 200, rng)
    play("evening", 20, rng)
    compare_change("hand, 20 deals", "hand a 320 h 210 60 160", 2, runs)
    compare("an answer in play", answer, 0.1, runs, importing_for("play"))
    for title, command, goal in [
        ("--help", "--help", 1.3),
        ("meld", "meld --trump h ATKQJ9h AQs AJd Ac", 2),
        ("standings, 20 deals", "standings", 1.3),
        ("standings, 200 deals", "standings --game long", 2),
        ("hint, single deck", "hint AATKQs T99h Q9d J9c", 8),
        ("hint, giving back", "hint --trump h AATKQJ9h QQJ9s JJ9d T9c", 8),
        ("hint, triple deck", "hint --sheet triple-deck AKQJh ATKQJs ATKQJd AATKQJc", 8),
        ("hint, double deck", "hint --sheet double-deck KQh ATKQJs ATKQJd AATTKKQJc", 8),
    ]:
        compare_command(title, command, goal, runs)


def speech(runs, rng):
    """Each `play` is a new process, so its first spoken answer pays for loading speech."""
    play("spoken", 20, rng)
    for title, lines in ("a spoken answer in play", SPOKEN), ("the first spoken answer", SPOKEN[:1]):
        compare(title, partial(answer, lines), 0.5, runs, importing_for("play"))


def longest_lines(runs):
    play("longest", 20, random.Random(0))
    for title, line in LONGEST.items():
        slowest = max(
            statistics.median(refused(NOTATION[:given], line) for _ in range(max(3, runs // 4)))
            for given in range(len(NOTATION))
        )
        print(f"{title:26}{slowest * 1000:7.0f} ms  at the slowest question, with start-up  (goal 1,000)")


def refused(answers, line):
    """A whole `play` that is given one line, at the question that follows these answers."""
    run = partial(subprocess.run, scorepad("play"), capture_output=True)
    run(input=b"".join(answer + b"\n" for answer in answers), check=True)
    started = time.perf_counter()
    done = run(input=line.encode() + b"\n")
    seconds = time.perf_counter() - started
    assert done.stderr.startswith(b"Error:"), done.stderr
    run(input=b"back\n" * len(answers), check=True)
    return seconds


def other_tables(runs):
    """The same goals hold on the sheets for two, five and six."""
    for names, deal in {
        "Ann Bob --sheet two-hand": "--trump h -m a=KQh/run/kings -m b=40 -t a=137",
        "Ann Bob Cal Dee Eve": "a 50 h --partner d -m a=ATKQJh -m b=10 -m c=4 -m d=8 -m e=0 -t 30",
        "Ann Bob Cal Dee Eve Fay": "a 75 h 30/10/ATKQJh 22 40",
    }.items():
        sheet = json.loads(subprocess.check_output(scorepad(f"new {names} --target 0 --json")))["sheet"]
        for _ in range(20):
            timed(scorepad(f"hand {deal} --yes"))
        compare_change(f"hand, {sheet}", f"hand {deal} --yes", 2, runs)
        compare_command(f"standings, {sheet}", "standings", 1.3, runs)


def undone(command, undo="undo"):
    seconds = timed(scorepad(command))
    timed(scorepad(undo))
    return seconds


def memory():
    lines = ["meld ATKQJh", "hand a 320 h 210 60 160", "undo", "standings", "stats", "games", "rules", "play"]
    lines += ["hint AATKQ9h AKQs Ad A9c", "export - --format html", "export - --format md"]
    play("evening", 20, random.Random(0))
    print(f"{'most memory':26}{max(map(megabytes, lines)):7.0f} MB  (goal 40)")


def megabytes(command):
    return (
        int(subprocess.check_output([sys.executable, "-S", "-c", PEAK, *scorepad(command)], input=b"")) / 1e6
    )


def counting(name):
    """Hands a second."""
    from scorepad import Suit, count_meld, load_sheet

    sheet, rng = load_sheet(name), random.Random(0)
    deck = sorted(sheet.faces) * sheet.copies
    hands = [(rng.sample(deck, sheet.hand_size), rng.choice(list(Suit))) for _ in range(40_000)]
    started = time.perf_counter()
    for cards, trump in hands:
        count_meld(cards, trump, sheet)
    return len(hands) / (time.perf_counter() - started)


def fresh_home():
    shutil.rmtree(home := Path(os.environ["SCOREPAD_HOME"]), ignore_errors=True)
    return home


def stats(runs, rng):
    home = fresh_home()
    for number in range(1000):
        play(f"game-{number}", 10, rng)
    floor = partial(parsing, [path.read_text(encoding="utf-8") for path in home.glob("games/*.toml")])
    compare("stats, 1,000 games", lambda: timed(scorepad("stats")), 2, max(3, runs // 4), floor)


def many_games(rng):
    """One game in ten has a copy beside it, which `stats` must find."""
    games = fresh_home() / "games"
    for first, last in (0, 1000), (1000, 10_000):
        for number in range(first, last):
            if number % 10 == 9:
                shutil.copy(games / f"game-{number - 1}.toml", games / f"game-{number - 1} (copy).toml")
            else:
                play(f"game-{number}", 10, rng)
        seconds, peak = timed(scorepad("stats")), megabytes("stats")
        print(f"{f'stats, {last:,} files':26}{seconds * 1000:7.0f} ms, {peak:.0f} MB  (goal 80 MB)")


def club(runs):
    home = fresh_home()
    for number in range(50):
        club_night(f"night-{number}", 6, random.Random(number))
    floor = partial(parsing, [path.read_text(encoding="utf-8") for path in home.glob("nights/*.toml")])
    compare("club season, 50 nights of 40", lambda: timed(scorepad("club season")), 2, runs, floor)
    club_night("tonight", 5, random.Random(0))
    compare_change("club next, 40 players", "club next", 3, runs, "club undo")
    timed(scorepad("club next"))
    slips = [(f"{table} 310 280".encode(), b"Slip: ") for table in range(1, 5)]
    compare(
        "a slip at the desk, 40 players",
        partial(answering, "club desk", b"Slip: ", slips),
        0.25,
        runs,
        importing_for("club desk"),
    )
    compare("club import, 50 nights of 40", importing, 10, max(3, runs // 4), importing_for("club"))


def many_nights(runs):
    """Here the floor is the same command with no saved night."""
    home = fresh_home()
    club_night("night-0", 6, random.Random(0))
    for number in range(1, 500):
        shutil.copy(home / "nights/night-0.toml", home / f"nights/night-{number}.toml")
    names = " ".join(f"Guest-{letter}" for letter in "ABCDEFGH")

    def starting(command, folder):
        os.environ["SCOREPAD_HOME"] = str(folder)
        seconds = timed(scorepad(f"club new {names} --night tonight"))
        if command == "join":
            seconds = timed(scorepad("club join Latecomer --yes"))
        (folder / "nights/tonight.toml").unlink()
        shutil.rmtree(folder / "nights/.tonight.toml.undo")
        os.environ["SCOREPAD_HOME"] = str(home)
        return seconds

    for command in "new", "join":
        floor = partial(starting, command, home / "empty")
        compare(f"club {command}, 500 nights of 40", partial(starting, command, home), 3, runs, floor)


def importing():
    (home := fresh_home()).mkdir()
    dates = [datetime.date(2025, 1, 1) + datetime.timedelta(weeks=week) for week in range(50)]
    rows = [
        ["Name", *dates],
        *([f"Player {number}", *range(number + 1, number + 51)] for number in range(40)),
    ]
    (home / "season.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return timed([*scorepad("club import"), home / "season.csv"])


def club_night(name, count, rng):
    """Forty players, with every slip in."""
    from scorepad import load_sheet
    from scorepad.club import night, rounds, slips
    from scorepad.club.saved import nights
    from scorepad.storage.home import NIGHTS

    players = tuple(f"Player {number}" for number in range(40))
    now = night.Night(datetime.date.today(), load_sheet("double-deck"), players, seed=rng.randrange(1000))
    for number in range(1, count + 1):
        now = rounds.with_next_round(now)
        for table in now.rounds[-1].tables:
            now = slips.with_table(now, number, table._replace(slip=(rng.randrange(400), rng.randrange(400))))
    nights.create(now._replace(id=os.urandom(8).hex()), [NIGHTS.path(name)], then=NIGHTS.make_current)


def parsing(texts):
    started = time.perf_counter()
    for text in texts:
        tomllib.loads(text)
    return time.perf_counter() - started


def measure_all(runs):
    rng = random.Random(0)
    print("| | ms | floor, ms | Goal | x floor | x click |")
    print("|---|--:|--:|--:|--:|--:|")
    commands(runs, rng)
    speech(runs, rng)
    other_tables(runs)
    stats(runs, rng)
    club(runs)
    many_nights(runs)
    print()
    longest_lines(runs)
    memory()
    many_games(rng)
    for name in "standard", "double-deck":
        rate = statistics.median(counting(name) for _ in range(max(3, runs // 4)))
        print(f"{'count_meld, ' + name:26}{rate:7,.0f} hands a second")


def main(runs="31", installed=None):
    if installed:
        measure_all(int(runs))
        return
    with tempfile.TemporaryDirectory() as folder:
        venv.create(f"{folder}/this", with_pip=True)
        subprocess.run([f"{folder}/this/bin/pip", "install", "-q", ROOT], check=True)
        environment = {key: value for key, value in os.environ.items() if not key.startswith("SCOREPAD_")}
        environment["SCOREPAD_HOME"] = f"{folder}/home"
        subprocess.run(
            [f"{folder}/this/bin/python", "-P", __file__, runs, "installed"], env=environment, check=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
