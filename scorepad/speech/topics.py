"""Finding the rules that some words are about: "dix", "going set", "does the marriage in a run count?"."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorepad.notation.house_rules import rule_key
from scorepad.report.sheets import OWN_HAND, as_played, matters
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.speech.lexicon import Sense, is_a_filler
from scorepad.speech.phrases import AROUNDS
from scorepad.speech.reasons import are_rivals
from scorepad.speech.words import ways_to_take

_MOST_RULES = 6
_KEYS = (*RULES, OWN_HAND)
_SAVING = ("save_meld", "min_tricks", "min_meld")

# The rules that a word or its sense leads to, besides those whose keys hold it.
_ABOUT = {
    "thrown-in": ("throw_in", "throw_in_meld", "throw_in_bonus"),
    "no-marriage": ("trump_needs_marriage", "no_marriage_meld"),
    "claim": ("declare_out",),
    "pass": ("pass_cards", "dealer_stuck"),
    "minimum": ("min_bid", "min_meld", "min_tricks"),
    "bid": ("auction", "dealer_stuck"),
    "save": _SAVING,
    "keep": _SAVING,
    "lose": (*_SAVING, "set_scores"),
    "tricks": ("card_points", "last_trick"),
    "counters": ("card_points", "last_trick"),
    "none": ("save_meld", "sweep"),
    "all": ("sweep", "moon"),
    "target": ("both_out", "must_bid_to_win"),
    "both": ("both_out", "target_step"),
    "win": ("both_out",),
    "winner": ("both_out",),
    "alone": ("called_partner", OWN_HAND),
    "9": ("dix", "dix_saves_itself"),
}

_IDLE = ("filler", "ask", "joiner", "past")  # kinds of word that point to no rule
# Kinds of word that may just as well be about the deal on the table: "what was the bid?", "what do we need?"
_ABOUT_THE_DEAL = ("subject", "topic", "unit", "trump", "suit", "who", "multiple", "total", "word", "hedge")


class _Phrase(NamedTuple):
    """A word or a few, and the rules that they point to."""

    names: set[str]  # the rules that it is a name for
    mentions: set[str]  # those, and the rules whose sentences hold it
    means_a_rule: bool  # it cannot be about the deal on the table instead


def rules_about(text: str, sheet: Sheet) -> list[str]:
    """The keys of the rules that match best. A rule that more of the words point to comes first."""
    if (key := rule_key("_".join(text.split()))) in RULES:
        return [key, *(other for other in RULES if other.startswith(f"{key}_"))][:_MOST_RULES]
    phrases = _phrases(text, (), sheet)
    ranked = _ranked(phrases, sheet)
    named = [key for key in ranked if any(key in phrase.names for phrase in phrases)]
    return list(dict.fromkeys(ranked[:1] + (named or ranked)))[:_MOST_RULES]


def rules_that_settle(question: str, players: tuple[str, ...], sheet: Sheet) -> list[str]:
    """The rule that a question is about, and a second for what that leaves out. It may be about none."""
    phrases = _phrases(question, players, sheet)
    keys: list[str] = []
    while len(keys) < 2 and (ranked := [key for key in _ranked(phrases, sheet) if matters(key, sheet)]):
        best = ranked[0]
        covered = [phrase for phrase in phrases if best in phrase.mentions]
        if len(covered) < 3 and not any(phrase.means_a_rule and best in phrase.names for phrase in covered):
            break
        keys.append(best)
        phrases = [phrase for phrase in phrases if phrase.means_a_rule and phrase not in covered]
    return keys


def _ranked(phrases: Sequence[_Phrase], sheet: Sheet) -> list[str]:
    def fit(key: str) -> tuple[int, ...]:
        names = [phrase for phrase in phrases if key in phrase.names]
        return (
            matters(key, sheet),
            sum(key in phrase.mentions for phrase in phrases),
            sum(phrase.means_a_rule for phrase in names),
            bool(as_played(key, sheet)),
            len(names),
            -key.count("_"),
        )

    mentioned = [key for key in _KEYS if any(key in phrase.mentions for phrase in phrases)]
    return sorted(mentioned, key=fit, reverse=True)


def _phrases(text: str, players: tuple[str, ...], sheet: Sheet) -> list[_Phrase]:
    ways = ways_to_take(text, players, sheet)
    senses: dict[str, list[Sense]] = {}
    for way in (way for way in ways if are_rivals(ways[0].reasons, way.reasons)):
        for sense, words in zip(way.senses, way.spoken, strict=True):
            if sense.kind not in _IDLE and words in ways[0].spoken:
                senses.setdefault(words, []).append(sense)
    return [_phrase(words, its_senses, sheet) for words, its_senses in senses.items()]


def _phrase(words: str, senses: Sequence[Sense], sheet: Sheet) -> _Phrase:
    stems = _stems(" ".join(word for word in words.split() if not is_a_filler(word)))
    names = {key for sense in senses for key in _keys_for(sense, sheet)}
    names |= {key for stem in stems for key in _ABOUT.get(stem, ())}
    if not any(sense.kind in ("meld", "melds", "ranks") for sense in senses):  # these name just one thing
        names |= {key for key in _KEYS if stems & _stems(key)}
    mentions = {key for key in _KEYS if stems & _stems(as_played(key, sheet))}
    is_about_the_deal = all(sense.kind in _ABOUT_THE_DEAL or sense.value == "deals" for sense in senses)
    return _Phrase(names, names | mentions, means_a_rule=not is_about_the_deal)


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall("[a-z]{3,}|[0-9]+", text.lower())}


def _keys_for(sense: Sense, sheet: Sheet) -> Iterable[str]:
    kind, value = sense
    if kind == "ranks":
        return _ABOUT.get(value[0], ("card_points",))
    if kind == "plural":
        value = AROUNDS.get(value, value)
    if kind in ("hedge", "word") or not isinstance(value, str):
        return ()
    if value in map(str, sheet.house_melds):
        return ("house_melds",)
    return [*_ABOUT.get(value, ()), *(key for key in _KEYS if f"_{value}_" in f"_{key}_")]
