"""What a change did to a night, found by comparing it before and after."""

from collections.abc import Iterator, Mapping

from scorepad.club.night import Board, Night, Round
from scorepad.club.report import round_lines, sitting_words, table_words
from scorepad.wording import listed


def night_changes(before: Board, after: Board) -> Iterator[str]:
    old, new = before.night, after.night
    if renamed := [(was, now) for was, now in zip(old.players, new.players, strict=False) if was != now]:
        yield from (f"{was} is now {now}." for was, now in renamed)
        return
    if old.imported and new.imported and old.imported != new.imported:
        yield from _changed_totals(old.imported_totals, new.imported_totals)
        return
    redrawn = _is_redrawn(before, after)
    is_the_last = len(new.rounds) == new.last_round
    later = ", with no round to come" if is_the_last else f" from round {len(new.rounds) + 1}"
    for what, ours, theirs in ("In", new.present, old.present), ("Out", old.present, new.present):
        if names := [name for name in ours if name not in theirs]:
            yield f"{what}{'' if redrawn else later}: {listed(names, 'and')}."
    yield from _changed_ways(old, new)
    if old.ended and not new.ended:
        yield "The night is no longer ended."
    elif len(new.rounds) < len(old.rounds) and not new.ended:
        yield f"Round {len(old.rounds)} is taken back."
    if redrawn and new.rounds:
        if len(old.rounds) == len(new.rounds) and new.draws:
            yield f"Round {len(new.rounds)} is drawn again."
        yield from round_lines(after, len(new.rounds))
    elif old == new:
        yield "Nothing changed."
    else:
        for number, (was, now) in enumerate(zip(old.rounds, new.rounds, strict=False), 1):
            yield from _slip_changes(
                was, now, f"Round {number}, table" if number < len(new.rounds) else "Table", before, after
            )


def _changed_totals(old: Mapping[str, int], new: Mapping[str, int]) -> Iterator[str]:
    for player in {**old, **new}:
        if old.get(player) != new.get(player):
            yield f"{player} has {new.get(player, 'no total')}, in place of {old.get(player, 'none')}."


def _is_redrawn(before: Board, after: Board) -> bool:
    old, new = before.night, after.night
    if len(old.rounds) != len(new.rounds):
        return True
    return old.present != new.present and _seats(old) != _seats(new) and not new.rounds[-1].has_begun


def _seats(night: Night) -> list[object]:
    return [(played.tables, played.unseated) for played in night.rounds]


def _changed_ways(old: Night, new: Night) -> Iterator[str]:
    labels = {
        "title": "The title",
        "date": "The date",
        "rank": "The ranking",
        "bye": "The score for sitting out",
    }
    for key, label in labels.items():
        if (value := getattr(new, key)) != getattr(old, key):
            yield f"{label} is now {'by ' if key == 'rank' else ''}{'none' if value == '' else value}."
    if new.event != old.event:
        yield "It is now an event, outside the season." if new.event else "It is now a night of the season."


def _slip_changes(was: Round, now: Round, label: str, before: Board, after: Board) -> Iterator[str]:
    old = {table.number: table for table in was.tables}
    for table in now.tables:
        if (earlier := old.pop(table.number, None)) != table:
            is_the_same_table = earlier and set(earlier.players) & set(table.players)
            totals = before.totals(earlier) if earlier and is_the_same_table else None
            is_replaced = totals and totals != after.totals(table)
            replaced = f" That replaces {totals[0]} to {totals[1]}." if totals and is_replaced else ""
            yield f"{label} {table.number}: {table_words(after, table)}.{replaced}"
    if set(now.unseated) - set(was.unseated) and not old:
        yield sitting_words(after, now)
    if gone := [player for player in was.players if player in after.night.left and player not in now.players]:
        yield f"No points this round for {listed(gone, 'and')}."
    for table in old.values():
        yield f"{label} {table.number} is taken out: {table_words(before, table)}."
