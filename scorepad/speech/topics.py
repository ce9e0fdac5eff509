"""Finding the rules that some words are about: "dix", "throw in", "going set"."""

import re
from collections import Counter
from collections.abc import Iterable

from scorepad.notation.house_rules import rule_key
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.speech.lexicon import Sense, is_a_filler
from scorepad.speech.reasons import are_rivals
from scorepad.speech.words import ways_to_take

_MOST_RULES = 6
_WHO_WINS = {"bidder", "bidders", "winner", "winners", "wins", "winning"}
# The rules that a sense in the vocabulary leads to, besides those whose keys hold its value.
_ABOUT = {
    "thrown-in": ("throw_in", "throw_in_meld", "throw_in_bonus"),
    "no-marriage": ("trump_needs_marriage", "no_marriage_meld"),
    "claim": ("declare_out",),
    "set": ("set_scores",),
    "made": ("made_scores",),
    "pass": ("pass_cards", "dealer_stuck"),
    "minimum": ("min_bid", "min_meld", "min_tricks"),
    "bid": ("min_bid", "bid_step", "auction", "dealer_stuck"),
    "meld": ("save_meld", "min_meld"),
    "tricks": ("card_points", "last_trick", "min_tricks"),
    "counters": ("card_points", "last_trick"),
    "none": ("save_meld", "sweep"),
    "all": ("sweep", "moon"),
    "target": ("target", "both_out", "must_bid_to_win"),
    "alone": ("called_partner",),
    "9": ("dix", "dix_saves_itself"),
    "10": ("card_points",),
    "A": ("aces",),
    "K": ("kings",),
    "Q": ("queens",),
    "J": ("jacks",),
}


def rules_about(text: str, sheet: Sheet) -> list[str]:
    """The keys of the rules that match best. A rule that more of the words point to comes first."""
    if (key := rule_key("_".join(text.split()))) in RULES:
        return [key, *(other for other in RULES if other.startswith(f"{key}_"))][:_MOST_RULES]
    matches: Counter[str] = Counter()
    ways = ways_to_take(text, (), sheet)
    for way in (way for way in ways if are_rivals(ways[0].reasons, way.reasons)):
        matches |= Counter(key for sense in way.senses for key in _keys_for(sense, sheet))
    words = [word for word in re.findall(r"[a-z]{3,}", text.lower()) if not is_a_filler(word)]
    matches.update(
        key
        for key in RULES
        for word in words
        if word.removesuffix("s") in key.split("_") and not matches[key] > 1
    )
    if not matches:
        matches.update(
            key for key, rule in RULES.items() for word in words if word[:5] in rule.meaning.lower()
        )
    best = max(matches.values(), default=0)
    keys = [key for key, count in matches.most_common(_MOST_RULES) if count >= best - 1]
    if "both_out" not in keys and not _WHO_WINS.isdisjoint(words):
        keys.append("both_out")
    return keys


def _keys_for(sense: Sense, sheet: Sheet) -> Iterable[str]:
    value = sense.value[0] if sense.kind in ("ranks", "who") else sense.value
    if sense.kind in ("joiner", "number", "cards", "hedge", "word", "filler") or not isinstance(value, str):
        return ()
    if value in map(str, sheet.house_melds):
        return ("house_melds",)
    if value == "royal":
        return ("royal_marriage",)
    return _ABOUT.get(value) or sorted((key for key in RULES if f"_{value}_" in f"_{key}_"), key=len)
