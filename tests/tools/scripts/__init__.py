"""The random commands that tests.tools.compare runs. Nothing here imports scorepad."""

from functools import partial

from tests.tools.scripts.club import ClubScript
from tests.tools.scripts.first_release import Script
from tests.tools.scripts.table import TableScript, TwoHandScript

# Taken in turn, so that a dozen games cover them all.
KINDS = [
    TwoHandScript,
    partial(ClubScript, draws=True, fixed_pairs=False),
    partial(TableScript, sheet="five-hand"),
    partial(ClubScript, draws=False, fixed_pairs=False),
    partial(TableScript, sheet="triple-deck"),
    TableScript,
    partial(ClubScript, draws=True, fixed_pairs=True),
    partial(TableScript, sheet="standard"),
    partial(ClubScript, draws=False, fixed_pairs=True),
    Script,
    partial(TableScript, sheet="cutthroat"),
    TableScript,
]


def script_for(seed, version):
    """A script that uses only what this version of scorepad had."""
    if version.startswith("1.0."):
        return Script(seed)
    return KINDS[seed % len(KINDS)](seed)
