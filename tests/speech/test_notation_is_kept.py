"""Whatever the last release without speech accepted from a pipe is still saved the same, byte for byte."""

import json

import pytest

from tests.driving import play
from tests.tools.fuzz import frozen
from tests.tools.sittings import TABLES, digest_of

RECORD = [json.loads(line) for line in frozen("sittings-1.1.0.jsonl").splitlines()]


@pytest.mark.parametrize("seed", range(len(TABLES)), ids=[seating for seating, _ in TABLES])
def test_what_was_accepted_is_saved_the_same(pad, home, seed):
    new, *sittings = RECORD[seed]
    assert len(sittings) > 10
    pad(new)
    for answers, digest in sittings:
        play(pad, *answers)
        assert digest_of(home) == digest, answers
