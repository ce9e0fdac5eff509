"""Reading house rules typed as KEY=VALUE."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from scorepad.messages import ScorepadError
from scorepad.notation.text import tidy
from scorepad.rules.cards import DECKS
from scorepad.rules.rule import MeldValues
from scorepad.rules.rulebook import RULES, rule_named
from scorepad.rules.sheet import Sheet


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


def with_settings(sheet: Sheet, settings: Iterable[str]) -> Sheet:
    """The sheet with these house rules, each typed as KEY=VALUE."""
    return with_typed_rules(sheet, read_house_rules(settings))


def with_typed_rules(sheet: Sheet, rules: Mapping[str, object]) -> Sheet:
    """Apply typed rules. Unlisted meld figures are kept, but a lone marriage or dix figure sets them all."""
    whole = dict(rules)
    for key, figures in rules.items():
        if isinstance(rule := RULES[key], MeldValues) and rule.shape and isinstance(figures, tuple):
            copies = DECKS[str(rules.get("deck", sheet.deck))].copies
            if rule.shape.small and len(figures) == 1:
                whole[key] = tuple(figures[0] * times for times in range(1, copies + 1))
            else:
                whole[key] = figures + getattr(sheet, key)[len(figures) : copies]
    return sheet.with_house_rules(whole)
