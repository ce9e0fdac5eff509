"""Reading house rules typed as KEY=VALUE."""

from collections.abc import Iterable
from functools import lru_cache

from scorepad.entry.text import tidy
from scorepad.errors import ScorepadError
from scorepad.rules.sheet import rule_named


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
        value = rule.checked(key, rule.read(key, text.strip().lower()))
        if rules.setdefault(key, value) != value:
            raise ScorepadError(f"the rule {key} is given twice, with different values. Keep one.")
    return rules
