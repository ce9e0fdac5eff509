"""Imports point toward the rules and make no cycle, and start-up loads only what it needs."""

import ast
import graphlib
import subprocess
import sys

import pytest

from tests.driving import ROOT, environment

MAY_IMPORT = {
    "rules": set(),
    "notation": {"rules"},
    "entry": {"rules", "notation"},
    "storage": {"rules", "notation"},
    "report": {"rules"},
    "speech": {"rules", "notation", "entry", "report"},
    "terminal": {"notation", "storage", "report"},
    "play": {"rules", "notation", "entry", "storage", "report", "speech", "terminal"},
    "club": {"rules", "notation", "storage", "report", "terminal", "play"},
    "coach": {"rules", "report"},
    "stats": {"rules", "notation", "report"},
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "scorepad").rglob("*.py")
}


def imports(module):
    """Every module that this one imports, wherever in the file it does so."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES else node.module


def imports_of_folder(folder):
    return {name for module in MODULES if module.startswith(f"scorepad.{folder}") for name in imports(module)}


def test_every_folder_has_its_place_in_the_order():
    folders = {path.parent.name for path in (ROOT / "scorepad").glob("*/__init__.py")}
    assert folders == {*MAY_IMPORT, "cli"}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_toward_the_rules(folder):
    used = {name.split(".")[1] for name in imports_of_folder(folder) if name.startswith("scorepad.")}
    assert used <= {folder, "doubts", "messages", "sitting", *MAY_IMPORT[folder]}


def test_only_the_command_line_knows_of_clicks_context():
    for module, path in MODULES.items():
        if not module.startswith("scorepad.cli"):
            assert "get_current_context" not in path.read_text(encoding="utf-8"), module


def test_no_import_makes_a_cycle():
    graph = {module: set(imports(module)) & set(MODULES) for module in MODULES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize("folder", ["rules", "notation", "entry", "coach", "stats"])
def test_the_pure_folders_know_nothing_of_click_or_files(folder):
    assert not imports_of_folder(folder) & {"click", "os", "sys", "io", "pathlib", "tomllib"}


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("scorepad.entry.deals", ["click", "scorepad.storage"]),
        ("scorepad.cli.main", ["tabulate", "scorepad.storage"]),
        ("scorepad.cli.commands.hand", ["tabulate", "wcwidth", "scorepad.report.pad"]),
        ("scorepad.cli.commands.new", []),
        ("scorepad.cli.commands.meld", ["tabulate", "wcwidth", "scorepad.entry.deals"]),
        ("scorepad.cli.commands.standings", ["scorepad.entry"]),
    ],
)
def test_start_up_stays_light(module, unwanted):
    check = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], env=environment(), text=True).split()
    assert not {*unwanted, "scorepad.club", "scorepad.coach", "scorepad.stats", "scorepad.speech"} & set(
        loaded
    )


def test_only_the_asking_code_knows_whether_a_person_is_there():
    knowing = {module for module, path in MODULES.items() if "has_a_person" in path.read_text("utf-8")}
    assert knowing == {"scorepad.terminal.asking"}


def test_the_terminal_knows_nothing_of_pinochle():
    plumbing = {
        "notation.text",
        "report.layout",
        "storage.files",
        "storage.keeper",
        "doubts",
        "messages",
    }
    used = {name.removeprefix("scorepad.") for name in imports_of_folder("terminal") if "scorepad" in name}
    assert {name for name in used if not name.startswith("terminal")} <= plumbing
