"""A sheet file can add a table's own melds."""

import re
from pathlib import Path

import pytest

LODGE = """extends = "standard"
[house_melds]
"Tens around" = { cards = "TS TH TD TC", worth = [50, 500] }
"""


@pytest.fixture
def lodge(pad):
    Path("lodge.toml").write_text(LODGE)
    pad("new Ann Bob Cal Dee --sheet lodge.toml")
    return pad


def test_a_house_meld_is_counted_typed_charted_and_saved(lodge):
    Path("lodge.toml").unlink()
    lodge("hand a 250 h -m 'double tens around + run' -m 'Ts Th Td Tc' -t 100")
    assert lodge.last["meld"] == [650, 50]
    assert re.search(r"Tens around +10♠ 10♥ 10♦ 10♣ +50 +500", lodge("rules").stdout)
    assert lodge.json("rules")["rules"]["house_melds"] == {
        "Tens around": {"cards": "TS TH TD TC", "worth": [50, 500]}
    }
    lodge("rules --save again", "rules --sheet again")


def test_extends_merges_house_melds_by_name(lodge):
    more = '"tens around" = { cards = "TS TH TD TC", worth = 70 }\nnines = { cards = "99s", worth = [30] }'
    Path("more.toml").write_text(f'extends = "lodge.toml"\n[house_melds]\n{more}')
    assert lodge.json("meld --sheet more.toml --trump h TT99s TTh TTd TTc")["counts"][0]["total"] == 100


@pytest.mark.parametrize(
    ("meld", "complaint"),
    [
        *(
            (f'"{name}" = {{ cards = "TS", worth = 5 }}', "already")
            for name in ("rope", "Run", "cat", "run and dix")
        ),
        ('"a+b" = { cards = "TS", worth = 5 }', "words"),
        ('trio = { cards = "TTTS", worth = 5 }', "deck=single"),
        ('trio = { cards = "TS", worth = [9, 5] }', "lower"),
        ('trio = { cards = "TS" }', "worth"),
        ("trio = 5", "table"),
    ],
)
def test_an_impossible_house_meld(pad, meld, complaint):
    Path("odd.toml").write_text(f'extends = "standard"\n[house_melds]\n{meld}')
    pad.refuses("new --sheet odd.toml", complaint)


@pytest.mark.parametrize("name", ["चार दहले", "நான்கு பத்து"])
def test_a_name_may_have_vowel_signs(pad, name):
    Path("lodge.toml").write_text(LODGE.replace("Tens around", name), encoding="utf-8")
    pad("new Ann Bob Cal Dee --sheet lodge.toml", f"hand a 250 h -m '{name}' -m 0 -t 100")
    assert pad.last["meld"] == [50, 0]
