"""Reading house rules typed as KEY=VALUE."""

import re
from collections.abc import Iterable
from functools import lru_cache

from scorepad.entry.text import read_number, tidy
from scorepad.errors import ScorepadError, quoted
from scorepad.rules.rule import Figures, Flag, Number, Rule
from scorepad.rules.sheet import rule_named

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache
def rule_key(text: str) -> str:
    return text.strip().lower().replace("-", "_")


def read_house_rules(settings: Iterable[str]) -> dict[str, object]:
    rules: dict[str, object] = {}
    for setting in settings:
        name, equals, text = tidy(setting).partition("=")
        key = rule_key(name)
        rule = rule_named(key)
        if not equals:
            raise ScorepadError(f"the rule {key} needs a value: write {key}=VALUE, with {rule.allowed}.")
        value = rule.checked(key, _read_value(key, rule, text.strip().lower()))
        if rules.setdefault(key, value) != value:
            raise ScorepadError(f"the rule {key} is given twice, with different values. Keep one.")
    return rules


def _read_value(key: str, rule: Rule, text: str) -> object:
    if isinstance(rule, Figures):
        return _read_figures(key, text)
    if isinstance(rule, Flag):
        return _FLAGS.get(text, text)
    if isinstance(rule, Number) or text.isdecimal():
        return read_number(text, key, signed=True)
    return text


def _read_figures(key: str, text: str) -> list[int]:
    if re.fullmatch(r"[0-9],[0-9]{3}", text) or re.search(r",0[0-9]", text):
        raise ScorepadError(
            f"the comma in {key}={quoted(text)} could mark thousands or separate a list.\n"
            "Write thousands without one (100,1000); in a list, a space after the comma settles it."
        )
    return [read_number(figure, f"each figure of {key}") for figure in text.strip("[]").split(",")]
