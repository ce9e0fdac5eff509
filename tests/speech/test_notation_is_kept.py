"""Whatever the last release without speech accepted from a pipe is still saved the same, byte for byte."""

import json
import subprocess

import pytest

from tests.driving import play
from tests.tools.compare import run, saved_in, unpack
from tests.tools.sittings import TABLES

BEFORE_SPEECH = "4b3775f"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    try:
        unpack(BEFORE_SPEECH, folder)
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip(f"needs git, and commit {BEFORE_SPEECH}")
    return [json.loads(line) for line in run(folder, "tests.tools.sittings", str(len(TABLES)))]


@pytest.mark.parametrize("seed", range(len(TABLES)), ids=[seating for seating, _ in TABLES])
def test_what_was_accepted_is_saved_the_same(released, pad, home, seed):
    new, *sittings = released[seed]
    assert len(sittings) > 10
    pad(new)
    for answers, saved in sittings:
        play(pad, *answers)
        assert saved_in(home) == saved, answers
