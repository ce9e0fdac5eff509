"""A night is written in the earliest format that can hold it."""

from pathlib import Path

import pytest

from tests.club.nights import night


@pytest.mark.parametrize(
    "line", ['rank = "luck"', "bye = 1.5", "title = 5", 'rounds_end_at = ["dix"]', "totals = [1]"]
)
def test_a_later_key_that_was_edited_wrongly_is_refused(nine, line):
    file = Path(night(nine)["file"])
    file.write_text(file.read_text(encoding="utf-8").replace("seed =", f"{line}\nseed ="), encoding="utf-8")
    nine.refuses("club", line.split()[0])
