"""Seeded runs on games and nights: a swapped file loses no figure, and ordinary use raises no alarm."""

import copy
import json
import re
import shutil
import tomllib
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from tests.driving import says_yes
from tests.tools.scripts import KINDS
from tests.tools.scripts.club import ClubScript

ALARMS = r"last saved|kept as|passed over|but its game"
# These would move on to another file, or change names, which are not figures.
LEFT_OUT = r"(club )?new |club rename |edit --rename "


def looking(pad):
    def look(command):
        done = pad.attempt([command, "--json"])
        return json.loads(done.stdout) if done.exit_code == 0 else None

    return look


def run(pad, command, answers):
    return pad.attempt(command, "".join(f"{answer}\n" for answer in answers))


def versions(pad, script, file, steps):
    """The file before some random commands, and after each."""
    seen = [file.read_bytes()]
    for _ in range(steps):
        command, answers = script.next(looking(pad))
        if not re.match(LEFT_OUT, command) and answers != ["y"]:
            run(pad, command, answers)
            seen.append(file.read_bytes())
    return seen


def leaves(table, *place):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, *place, key)
        else:
            yield *place, key, str(value)


def figures(text):
    """What a game or a night records, read with nothing of scorepad's."""
    document = tomllib.loads(text)
    rules = {
        key: value
        for key, value in document["sheet"].items()
        if key not in ("name", "description", "house_rules")
    }
    settings = {key: document[key] for key in ("ended", "deals", "last_round", "seed") if key in document}
    found = Counter([*leaves(rules, "sheet"), *leaves(settings)])
    found.update(("left", player) for player in document.get("left", []))
    for deal in document.get("deal", []):
        found.update(leaves({key: value for key, value in deal.items() if key != "players"}))
    for number, played in enumerate(document.get("round", [])):
        for table in played.get("table", []):
            pairs = str(table["pair"]), str(table["against"])
            found.update(
                leaves({key: table[key] for key in ("scores", "game") if key in table}, number, pairs)
            )
    return found


@pytest.mark.parametrize("seed", range(3))
@says_yes
def test_no_saved_figure_is_lost_whichever_version_is_put_back(pad, home, monkeypatch, seed):
    script, other_home = KINDS[seed % len(KINDS)](seed), pad.folder / "other"
    show, rename = (
        ("club", "club rename") if isinstance(script, ClubScript) else ("standings", "edit --rename")
    )
    while pad.attempt(script.start()).exit_code:
        pass
    file = Path(pad.json(show)["file"])
    earlier = versions(pad, script, file, script.rng.randint(2, 8))

    shutil.copytree(home, other_home)
    other_script = copy.deepcopy(script)
    other_script.rng.seed(f"other {seed}")
    with monkeypatch.context() as patch:
        patch.setenv("SCOREPAD_HOME", str(other_home))
        diverged = versions(pad, other_script, other_home / file.relative_to(home), 8)
    *since, last = versions(pad, script, file, script.rng.randint(2, 8))
    saved = figures(last.decode())

    for number, version in enumerate(dict.fromkeys([*earlier, *since, *diverged])):
        trial = shutil.copytree(home, pad.folder / f"trial-{number}")
        monkeypatch.setenv("SCOREPAD_HOME", str(trial))
        swapped = trial / file.relative_to(home)
        swapped.write_bytes(version)
        # A change of name is the one save that even a finished game or night takes.
        player = tomllib.loads(version.decode())["players"][0]
        pad(f"{rename} {player}=Quentin")
        visible = [swapped, *swapped.parent.glob(f"{swapped.name}.kept-*")]
        texts = [path.read_text(encoding="utf-8").replace("Quentin", player) for path in visible]
        assert min((saved - figures(text) for text in texts), key=len) == {}


@pytest.mark.parametrize("seed", [0, 1, 2, 8, 9])
def test_ordinary_commands_raise_no_alarm_and_keep_no_version(pad, home, seed, steps=35):
    script = KINDS[seed % len(KINDS)](seed)
    for command, answers in islice(script.commands(looking(pad)), steps):
        if "--save" not in command:  # saving over a sheet rightly keeps the earlier one
            assert not re.search(ALARMS, run(pad, command, answers).stderr), command
    for command in "stats", "club season":
        assert not re.search(ALARMS, pad.attempt(command).stderr), command
    assert list(home.rglob("*.kept-*")) == []
