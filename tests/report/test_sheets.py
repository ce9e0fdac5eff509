"""The rules page explains every rule and marks the house rules."""

import re

import pytest

from scorepad.rules.rule import Topic
from scorepad.rules.rulebook import RULES
from tests.driving import SHEETS
from tests.report.samples import MIXES


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_rules_page_fits(pad, sheet):
    assert max(map(len, pad(f"rules --sheet {sheet}").stdout.splitlines())) <= 80


def test_the_rules_page_marks_house_rules(pad):
    page = pad("rules --rule Target=1,000 --rule pinochle=40,80 --rule moon=0").stdout
    assert [line.split()[1] for line in page.splitlines() if line.startswith("*")] == ["Pinochle", "Game"]
    assert "game 1,500" not in page
    assert "* target=1000" in pad("rules --rule target=1000 --keys").stdout


def test_every_rule_is_read_out_and_explained(pad):
    keys = pad("rules --keys").stdout
    assert [key for key in RULES if not re.search(rf"  {key}=.*\n      \S", keys)] == []
    assert [topic for topic in Topic if f"\n{topic}\n" not in keys] == []
    for rule in MIXES:
        page = " ".join(pad(f"rules --rule {rule}").stdout.split())
        assert re.search(r" \* ([A-Z]|\(House rule: \S+ which makes no difference)", page), rule
