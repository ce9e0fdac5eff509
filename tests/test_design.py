"""Imports point toward the rules, and start-up loads only what it needs."""

import ast
import subprocess
import sys

import pytest

from scorepad.rules.rulebook import DEFAULTS, SINCE
from tests.driving import ROOT, environment

MAY_IMPORT = {
    "rules": {"errors", "wording", "rules"},
    "coach": {"errors", "wording", "rules", "coach"},
    "club": {"errors", "wording", "rules", "club"},
    "entry": {"errors", "wording", "rules", "club", "entry"},
    "storage": {"errors", "wording", "rules", "club", "entry", "storage"},
    "report": {"errors", "wording", "rules", "club", "coach", "report"},
}


def imports(layer):
    for path in (ROOT / "scorepad" / layer).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_toward_the_rules(layer):
    assert {name.split(".")[1] for name in imports(layer) if name.startswith("scorepad.")} <= MAY_IMPORT[
        layer
    ]


@pytest.mark.parametrize("layer", ["rules", "coach", "club", "entry"])
def test_rules_and_entry_know_nothing_of_click_or_files(layer):
    assert not {name.split(".")[0] for name in imports(layer)} & {
        "click",
        "os",
        "sys",
        "io",
        "pathlib",
        "tomllib",
    }


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("scorepad.entry.deals", ["click", "scorepad.storage"]),
        ("scorepad.cli.main", ["tabulate", "scorepad.storage"]),
        ("scorepad.cli.commands.hand", ["tabulate", "scorepad.coach", "scorepad.report.pad"]),
        ("scorepad.cli.commands.new", ["tabulate", "scorepad.coach", "scorepad.rules.records"]),
        ("scorepad.cli.commands.meld", ["tabulate", "scorepad.coach", "scorepad.entry.deals"]),
        ("scorepad.cli.commands.standings", ["tabulate", "scorepad.coach", "scorepad.entry.deals"]),
    ],
)
def test_start_up_stays_light(module, unwanted):
    check = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], env=environment(), text=True).split()
    assert not {*unwanted, "scorepad.club"} & set(loaded)


def test_a_rule_has_a_default_exactly_when_a_later_format_brought_it():
    assert set(DEFAULTS) == {key for key, since in SINCE.items() if not since.values}
