"""What a change did to a game, found by comparing the game before and after."""

from collections.abc import Iterator, Mapping

from scorepad.messages import counted, listed
from scorepad.report import words
from scorepad.report.deal import deal_lines
from scorepad.report.meld import meld_sum
from scorepad.rules.auction import spoken
from scorepad.rules.deal import Deal, Entry, declaration
from scorepad.rules.declared import PLUS, itemise
from scorepad.rules.game import Standings
from scorepad.rules.rule import written
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table

_TAKEN = {"none": "no trick", "empty": "tricks with no points"}


def entered_lines(before: Standings, after: Standings, number: int) -> Iterator[str]:
    """The report for `bid`, `meld` or `hand`: what was replaced, then what is new."""
    known = before.open.deal if before.open and len(before.game.entries) == len(after.game.entries) else None
    if known:
        yield from replaced_lines(known, after.game.entries[number - 1], after.table)
    yield from deal_lines(after, number, None if before is after else known)


def replaced_lines(old: Entry, new: Entry, table: Table) -> Iterator[str]:
    now = _facts(new, table)
    replaced = []
    for fact, value in _facts(old, table).items():
        added_to = f"{value} + ", value + PLUS, f"{value} / "  # meld that was added to is still there
        if not f"{now.get(fact)} + ".startswith(added_to):
            replaced.append(f"{fact} {value}")
    if replaced:
        yield f"Replaced: {'; '.join(replaced)}."


def change_words(before: Deal, after: Deal, table: Table) -> str:
    """All that an answer would do to a deal, in the table's words: "Ann bid 300 in hearts"."""
    if table.sheet.stock:
        before, after = _without_earlier_meld(before, after)
    old, new = _facts(before, table), _facts(after, table)
    fresh = new.keys() - old.keys()
    said = []
    replaced = {fact: value for fact, value in new.items() if old.get(fact, value) != value}
    if changes := list(_changed_facts({fact: old[fact] for fact in replaced}, replaced)):
        said.append(f"change {listed(changes, 'and')}")
    if dropped := [f"{fact} {value}" for fact, value in old.items() if fact not in new and fact != "auction"]:
        said.append(f"drop {listed(dropped, 'and')}")
    if fresh & {"bidder", "bid"} or ("trump" in fresh and before.bid is None):
        said.append(words.contract(after, table))
    elif "trump" in fresh:
        said.append(f"{after.trump} are trump" if after.trump else "there is no trump")
    if "partner" in fresh:
        said.append(words.with_partner(after, table).strip())
    said += _fresh_figures(after, fresh, table)
    if "ending" in fresh:
        said.append(f"the deal ends as {words.result_name(new['ending'])}")
    return ", ".join(said)


def _fresh_figures(deal: Deal, fresh: set[str], table: Table) -> Iterator[str]:
    for who, hands in deal.meld.items():
        if f"meld of {table.names[who]}" in fresh:
            melds = [meld for hand in hands for meld in itemise(hand, deal.trump, table.sheet)]
            shown = declaration(hands) if any(hand.cards for hand in hands) else meld_sum(melds)
            yield f"{words.does(who, table, 'meld')} {shown}"
    for who, taken in deal.tricks.items():
        if f"tricks of {table.name(who)}" in fresh:
            yield f"{words.does(who, table, 'take')} {_TAKEN.get(str(taken), f'{taken} in tricks')}"


def _without_earlier_meld(before: Deal, after: Deal) -> tuple[Deal, Deal]:
    """In two-hand, one more meld is told as a new one, and not as a change to those before it."""
    old, new = dict(before.meld), dict(after.meld)
    for who, earlier in before.meld.items():
        hands = after.meld.get(who, ())
        if hands[: len(earlier)] == earlier != hands:
            new[who] = hands[len(old.pop(who)) :]
    return before._replace(meld=old), after._replace(meld=new)


def edited_lines(before: Standings, after: Standings, number: int | None) -> Iterator[str]:
    yield from [f"Changed: {change}." for change in differences(before, after)] or ["Nothing changed."]
    if number and before is not after:
        was = before.game.entries[number - 1]
        yield from deal_lines(after, number, was if isinstance(was, Deal) else None)
    yield from _out_of_totals(after)
    yield words.where_it_stands(after)


def stepped_lines(verb: str, earlier: Standings, later: Standings, now: Standings) -> Iterator[str]:
    """The report for `undo` or `redo`: the change that was taken back or put back."""
    yield from (f"{verb}: {change}." for change in differences(earlier, later))
    yield words.where_it_stands(now)


def differences(before: Standings, after: Standings) -> Iterator[str]:
    old, new = before.game, after.game
    yield from _name_changes(before, after)
    yield from _rule_changes(old.table.sheet, new.table.sheet)
    if new.ended and not old.ended:
        yield "the game ended early"
    if len(old.entries) != len(new.entries):
        yield _added_or_deleted(before, after)
    else:
        for number, (one, other) in enumerate(zip(old.entries, new.entries, strict=True), 1):
            if one._replace(players=()) != other._replace(players=()):
                table = after.line(number).table
                facts = _changed_facts(_facts(one, table), _facts(other, table))
                yield f"deal {number}, {'; '.join(facts)}"


def _rule_changes(old: Sheet, new: Sheet) -> Iterator[str]:
    if old.name != new.name:
        yield f"the sheet from {old.name} to {new.name}"
    if dropped := [key for key in old.house_rules if key not in new.house_rules]:
        yield f"the house rules dropped: {words.house_rules(old, dropped)}"
    worth_naming = new.rules if old.name == new.name else new.house_rules
    for key in worth_naming:
        if (value := getattr(new, key)) != (was := getattr(old, key)) and key not in dropped:
            yield f"the rule {key} from {written(was)} to {written(value)}"


def rescored_lines(before: Standings, after: Standings, goes: str) -> Iterator[str]:
    """What a change of rules does to each deal's scores, and to who has won."""
    for old, new in zip(before.rows, after.rows, strict=False):
        for side, score in new.scores.items():
            if (was := old.scores[side].points) != score.points:
                change = f"from {was} to {score.points} ({score.points - was:+})"
                yield f"In deal {new.number}, the score of {new.table.names[side]} {goes} {change}."
    for row in after.rows[len(before.rows) :]:
        yield f"Deal {row.number}, which was open, needs nothing more under these rules."
    if before.winner_name != after.winner_name:
        yield f"The win {goes} from {before.winner_name or 'nobody'} to {after.winner_name or 'nobody'}."


def _name_changes(before: Standings, after: Standings) -> Iterator[str]:
    """Describe changed names: as a change of seats if finished deals kept theirs, or else as renames."""
    sat = [(one.table, other.table) for one, other in zip(before.rows, after.rows, strict=False)]
    if len(before.game.entries) != len(after.game.entries):
        return
    if sat and all(one.players == other.players for one, other in sat):
        yield from filter(None, [words.seat_changes(before.table, after.table).removesuffix(".")])
        return
    tables = [*sat, (before.table, after.table)]
    names = (pair for one, other in tables for pair in zip(one.players, other.players, strict=True))
    yield from (f"the name {was} to {now}" for was, now in dict.fromkeys(names) if was != now)


def _added_or_deleted(before: Standings, after: Standings) -> str:
    shorter, longer = sorted((before, after), key=lambda standings: len(standings.game.entries))
    fewer = shorter.game.entries
    place = next(n for n, entry in enumerate(longer.game.entries) if fewer[n : n + 1] != (entry,))
    entry = longer.game.entries[place]
    table = longer.line(place + 1).table
    what = "added" if longer is after else "deleted"
    if not isinstance(entry, Deal):
        scores = ", ".join(f"{table.names[side]} {points:+}" for side, points in entry.scores.items())
        return f"adjustment {place + 1} {what} ({scores})"
    result = f", {words.result_name(longer.rows[place].result)}" if place < len(longer.rows) else ""
    return f"deal {place + 1} {what} ({words.contract(entry, table)}{result})"


def _changed_facts(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    for fact in {**old, **new}:
        if fact not in new:
            yield f"{fact} {old[fact]} cleared"
        elif fact not in old:
            yield f"{fact} {new[fact]} entered"
        elif old[fact] != new[fact]:
            yield f"{fact} from {old[fact]} to {new[fact]}"


def _facts(entry: Entry, table: Table) -> dict[str, str]:
    names = table.names
    facts: dict[str, object] = {}
    if isinstance(entry, Deal):
        facts = {**words.contract_facts(entry, table), "auction": spoken(entry.auction)}
        facts |= {
            "trump": "none" if entry.no_trump else entry.trump,
            "ending": entry.ending and entry.ending + (f" by {names[entry.by]}" if entry.by else ""),
        }
        facts["partner"] = entry.partner and (words.partner_name(entry, table) or "none")
        facts |= {f"meld of {names[who]}": declaration(hands) for who, hands in entry.meld.items()}
        facts |= {f"tricks of {table.name(who)}": taken for who, taken in entry.tricks.items()}
    facts |= {f"score of {names[who]}": points for who, points in entry.scores.items()}
    facts["note"] = entry.note and f'"{entry.note}"'
    return {fact: str(value) for fact, value in facts.items() if value not in (None, "")}


def _out_of_totals(standings: Standings) -> Iterator[str]:
    if later := sum(not row.in_totals for row in standings.rows):
        yield f"The game ends at deal {len(standings.rows) - later}."
        yield f"Kept in the file, but out of the totals: {counted(later, 'later deal')}."
