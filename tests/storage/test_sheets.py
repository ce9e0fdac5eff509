"""Sheets are found, read and saved, and a bad one is refused."""

from pathlib import Path

import pytest

from scorepad.rules.rulebook import RULES
from tests.driving import ALL_SHEETS


def test_the_built_in_sheets(pad):
    assert sorted(sheet["name"] for sheet in pad.json("sheets")["sheets"]) == sorted(ALL_SHEETS)
    for sheet in ALL_SHEETS:
        answer = pad.json(f"rules --sheet {sheet}")
        assert list(answer["rules"]) == list(RULES)
        assert answer["house_rules"] == []
    assert "simplified" in pad.json("rules --sheet classic")["description"]


def test_the_default_sheet(pad, monkeypatch):
    assert pad.json("new A B C")["sheet"] == "cutthroat"
    monkeypatch.setenv("SCOREPAD_SHEET", "Pagat")
    assert pad.json("rules")["sheet"] == "cutthroat"
    assert pad.json("new")["sheet"] == "pagat"
    pad.refuses("new --sheet standrd", "Did you mean standard?")


def test_a_saved_sheet_can_be_played_and_replaced_without_loss(pad, home):
    pad("rules --sheet simplified --rule target=120 --save lodge", "new --sheet lodge")
    first = (home / "sheets/lodge.toml").read_bytes()
    assert "kept as" in pad("rules --rule target=100 --save lodge").stderr
    assert (home / "sheets/lodge.toml.kept-1").read_bytes() == first
    assert pad.json()["target"] == 120
    assert pad.json("rules --sheet lodge")["rules"]["target"] == 100
    pad.refuses("rules --save standard", "built-in")
    pad.refuses("rules --save ../out", "cannot name")


def test_a_sheet_file_extends_one_beside_it(pad):
    Path("club").mkdir()
    Path("club/base.toml").write_text('extends = "PAGAT"\nDix = 20')
    Path("club/ours.toml").write_text('extends = "base.toml"\nsave_meld = "Always"\n', encoding="utf-16")
    answer = pad.json("rules --sheet club/ours.toml")
    assert [answer["rules"][key] for key in ("run_extra", "dix", "save_meld")] == [40, 20, "always"]
    assert answer["house_rules"] == ["dix", "save_meld"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "extends"),
        ('extends = "ours.toml"', "cycle"),
        ('extends = "gone.toml"', "cannot read"),
        ("extends = 5", "text in quotes"),
        ('extends = "standard"\ntarget = true', "target must be"),
        ('extends = "standard"\nrun = 150', "run must be a list"),
        ('extends = "standard"\ndix = 1\nDIX = 2', "twice"),
        ('extends = "standard"\nformat = 99', "Upgrade"),
    ],
)
def test_a_bad_sheet_file(pad, text, complaint):
    Path("ours.toml").write_text(text)
    pad.refuses("new --sheet ours.toml", "ours.toml", complaint)


def test_a_bad_sheet_does_not_hide_the_rest(pad, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets/bad.toml").write_text("nonsense")
    result = pad("sheets")
    assert "bad.toml" in result.stderr
    assert "cutthroat" in result.stdout


def test_a_default_sheet_that_is_gone_is_not_quietly_replaced(pad, home):
    pad("rules --save lodge", "sheets --default lodge")
    pad.refuses("sheets --default nowhere")
    (home / "sheets/lodge.toml").unlink()
    pad.refuses("new", "--no-default")
