"""Answering what a table asks, from the game or the sheet, and finding the rules that words are about."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorepad.entry.questions import Question
from scorepad.messages import NoGuess, for_a_shell
from scorepad.notation.house_rules import rule_key
from scorepad.report.deal import needs_words, open_lines
from scorepad.report.pad import progress_lines
from scorepad.report.sheets import OWN_HAND, as_played, looked_up, matters
from scorepad.report.words import contract, does, game_title, meld_name, where_it_stands
from scorepad.rules.declared import itemise
from scorepad.rules.game import Standings
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.rules.tally import points_needed, tally_up
from scorepad.speech.clauses import Gathered
from scorepad.speech.lexicon import Sense, is_a_filler, words_of
from scorepad.speech.melds import as_meld
from scorepad.speech.people import MELD, TRICKS
from scorepad.speech.phrases import AROUNDS
from scorepad.speech.reasons import are_rivals
from scorepad.speech.words import ways_to_take

_MOST_RULES = 7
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
    **dict.fromkeys(("win", "winner", "winning", "bidder"), ("both_out",)),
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
    keys = [key for key in ranked if any(key in phrase.names for phrase in phrases)]
    if set(keys) <= {
        "both_out"
    }:  # the words name no rule of their own, so look for them in what each rule means
        starts = [stem[:5] for stem in _stems(text) if not is_a_filler(stem)]
        keys += [key for key, rule in RULES.items() if any(start in rule.meaning for start in starts)]
    return list(dict.fromkeys(ranked[:1] + keys))[:_MOST_RULES]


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


def reply(line: str, ways: Sequence[Gathered], question: Question, standings: Standings) -> str:
    """A question about a meld or a rule is answered in the sheet's own sentences, and never with a sum."""
    lines = _from_the_sheet(line, ways[0], question)
    for said in ways:
        lines = lines or list(_from_the_game(said, question, standings))
    return "\n".join(lines or [where_it_stands(standings), "That was a question, so nothing was entered."])


def _from_the_sheet(line: str, said: Gathered, question: Question) -> list[str]:
    table, trump = question.table, question.deal.trump
    if said.way.spoken[0].startswith("did") or "stats" in said.marks.get("elsewhere", ()):
        return []
    are_cards = {part.kind for part in said.parts} == {"cards"}
    if are_cards and (hands := as_meld(said.parts, trump, table.sheet)):
        line = " ".join(meld_name(meld.name) for meld in itemise(hands[0][1], trump, table.sheet))
    return [looked_up(key, table.sheet) for key in rules_that_settle(line, table.players, table.sheet)]


def check_it_belongs(line: str, said: Gathered, question: Question, standings: Standings) -> None:
    """Refuse a line that is about something which a command does, and name the command."""
    about = set(said.marks.get("elsewhere", ()))
    if question.last:  # that deal can still be corrected in words
        about.discard("last")
    number = _deal_named(line, question, standings)
    if question.deals_before and (number or about & {"last", "earlier"}):
        scored = [row.number for row in standings.rows if row.deal]
        if "last" in about or len(scored) == 1:
            number = scored[-1]
        how = f"`edit {number}`" if number else "edit and its number, which `score` shows"
        raise NoGuess(f"to change an earlier deal, type {how}.")
    if "seat" in about:
        raise NoGuess(f"for a substitute or a swap, type `seat {_change_of_seat(said, question)}`.")
    if "export" in about and not said.clauses:
        raise NoGuess("`export score.txt` writes the score as a message, and score.html as a page.")


def _deal_named(line: str, question: Question, standings: Standings) -> int | None:
    """The scored deal that a line names by its number, as in "hand 4 our meld was 38"."""
    pattern = r"(?i)(?:^|\b(?:in|on|for) )(?:hand|deal|round) (?:#|number )?([0-9]{1,3})\b."
    named = re.search(pattern, line.strip())
    if named and 0 < int(named[1]) <= len(standings.rows) and not question.present:
        return int(named[1])
    return None


def _change_of_seat(said: Gathered, question: Question) -> str:
    """Only a player who is named exactly is put in the command."""
    spoken = f" {' '.join(said.way.spoken)} "
    seated = [player for player in question.table.players if f" {' '.join(words_of(player))} " in spoken]
    if len(seated) == 2:
        return "=".join(map(for_a_shell, seated))
    return f"{for_a_shell(seated[0])}=NAME" if len(seated) == 1 else "OLD=NEW"


def _from_the_game(said: Gathered, question: Question, standings: Standings) -> Iterator[str]:
    table, sheet = question.table, question.table.sheet
    deal = question.last or question.deal  # between deals, a question is about the one just played
    subjects = said.marks.get("subject", ())
    topics = said.all_topics
    if "stats" in said.marks.get("elsewhere", ()):
        yield '`stats` has the records of all the saved games, and `stats --since "this year"` of some.'
    elif said.events("deals") or "turn" in subjects or ("dealer",) in said.names:
        yield f"{does(question.deal.dealer, table, 'deal')}."
    elif "needs" in subjects or "target" in subjects:
        now = standings.open and "target" not in subjects and question.deal.bid
        yield from _needs(question) if now else [f"{game_title(standings)}.", *progress_lines(standings)]
    elif "score" in subjects or "hedge" in said.marks:
        yield where_it_stands(standings)
    elif TRICKS in topics and "worth" in subjects:
        yield f"{looked_up('card_points', sheet)} {looked_up('last_trick', sheet)}"
        yield f"That makes {sheet.trick_total} a deal."
    elif MELD in topics and standings.open:
        yield from open_lines(standings.open) if question.deal.meld else ["No meld is in yet."]
    elif "trump" in said.marks or "bid" in topics or said.trumps or ("bidders",) in said.names:
        has_begun = deal.bid or deal.trump
        yield f"{contract(deal, table)}." if has_begun else "Nothing is entered for this deal yet."


def _needs(question: Question) -> Iterator[str]:
    deal, table = question.deal, question.table
    tally = tally_up(deal, table)
    if (needs := points_needed(deal, tally, table.sheet)) is None:
        yield f"{contract(deal, table)}, to be made with meld and tricks together."
    else:
        yield needs_words(needs, tally, table)
