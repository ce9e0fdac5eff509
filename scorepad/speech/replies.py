"""Answering what a table asks: the score, who deals, what is trump, what is needed, what a meld is worth."""

import re
from collections.abc import Iterator, Sequence

from scorepad.entry.questions import Question
from scorepad.errors import NoGuess
from scorepad.report.deal import needs_words, open_lines
from scorepad.report.pad import progress_lines
from scorepad.report.sheets import looked_up
from scorepad.report.words import contract, does, game_title, meld_name, where_it_stands
from scorepad.rules.declared import itemise
from scorepad.rules.game import Standings
from scorepad.rules.tally import points_needed, tally_up
from scorepad.speech.clauses import Gathered
from scorepad.speech.lexicon import words_of
from scorepad.speech.melds import as_meld
from scorepad.speech.people import MELD, TRICKS
from scorepad.speech.topics import rules_that_settle
from scorepad.wording import for_a_shell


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
