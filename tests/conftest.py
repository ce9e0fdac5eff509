import os
from functools import cache

import pytest
from hypothesis import settings

from scorepad.storage import sheets
from tests.driving import Pad

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own home and working folder."""
    monkeypatch.setenv("SCOREPAD_HOME", str(tmp_path / "home"))
    for name in "SCOREPAD_GAME", "SCOREPAD_SHEET", "NO_COLOR", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def less_waiting():
    """In this process, a built-in sheet is read once, and no save waits for the disk."""
    load = sheets._load
    load_once = cache(load)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        patch.setattr(
            sheets,
            "_load",
            lambda path, by: (load_once if path.parent == sheets.BUILT_IN else load)(path, by),
        )
        yield


@pytest.fixture
def pad(tmp_path):
    """The command line, with no game yet."""
    return Pad(tmp_path)


@pytest.fixture
def game(pad):
    """The command line, with Ann & Cal about to play Bob & Dee on the standard sheet."""
    pad("new Ann Bob Cal Dee")
    return pad


@pytest.fixture
def yes_to_every_doubt(pad):
    """For a test that needs unlikely figures: every command runs as if it had --yes."""
    pad.says_yes = True
