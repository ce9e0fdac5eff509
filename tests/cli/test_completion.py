"""The Tab key offers commands, options, names and paths."""

import re
from pathlib import Path

import pytest

from tests.driving import finish, spawn


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("hand d", "Dee"),
        ("meld --game other --player t", "Them"),
        ("new --sheet double-deck-", "double-deck-club"),
        ("resume oth", "other"),
        ("edit --rule min_b", "min_bid="),
    ],
)
def test_completion(pad, shell, line, offered):
    pad("new --game other", "new Ann Bob Cal Dee")
    at = line.split()[-1] if shell == "fish" else str(len(line.split()))
    asking = {"_SCOREPAD_COMPLETE": f"{shell}_complete", "COMP_WORDS": f"scorepad {line}", "COMP_CWORD": at}
    assert offered in re.split(r"[,\n]", finish(spawn([], asking))[1].decode())


@pytest.mark.parametrize(
    ("shell", "line", "offered"),
    [
        ("bash", "hand m", 'plain,"Mary Jo"'),
        ("bash", "hand 'Mary J", "plain,Mary Jo"),
        ("bash", "hand o", 'plain,"O\'Brien"'),
        ("zsh", "hand o", "O'Brien"),
        ("bash", "resume ../", "file,../"),
        ("bash", "rules --sheet lo", "plain,lodge.toml"),
        ("bash", "standings --game sub", "file,sub"),
    ],
)
def test_completing_paths_and_awkward_names(pad, shell, line, offered):
    pad(["new", "Mary Jo", "O'Brien"])
    Path("lodge.toml").touch()
    at = str(len(line.replace("y J", "").split()))
    asking = {"_SCOREPAD_COMPLETE": f"{shell}_complete", "COMP_WORDS": f"scorepad {line}", "COMP_CWORD": at}
    assert offered in finish(spawn([], asking))[1].decode().splitlines()
