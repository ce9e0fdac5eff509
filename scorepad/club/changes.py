"""What a change did to a night, found by comparing it before and after."""

from collections.abc import Iterator

from scorepad.club.night import Board, Round
from scorepad.club.report import round_lines, table_words, what_is_next
from scorepad.wording import listed


def night_changes(before: Board, after: Board) -> Iterator[str]:
    old, new = before.night, after.night
    if renamed := [(was, now) for was, now in zip(old.players, new.players, strict=False) if was != now]:
        yield from (f"{was} is now {now}." for was, now in renamed)
        return
    redrawn = _is_redrawn(before, after)
    when = "" if redrawn else f" from round {len(new.rounds) + 1}"
    for what, ours, theirs in ("In", new.present, old.present), ("Out", old.present, new.present):
        if names := [name for name in ours if name not in theirs]:
            yield f"{what}{when}: {listed(names, 'and')}."
    if redrawn and new.rounds:
        yield from round_lines(after, len(new.rounds))
    elif old == new:
        yield "Nothing changed."
    else:
        for number, (was, now) in enumerate(zip(old.rounds, new.rounds, strict=False), 1):
            yield from _slip_changes(
                was, now, f"Round {number}, table" if number < len(new.rounds) else "Table", before, after
            )
    if not after.is_over and not redrawn:
        yield what_is_next(after)


def _is_redrawn(before: Board, after: Board) -> bool:
    old, new = before.night, after.night
    return len(old.rounds) != len(new.rounds) or (old.present != new.present and old.rounds != new.rounds)


def _slip_changes(was: Round, now: Round, label: str, before: Board, after: Board) -> Iterator[str]:
    old = {table.number: table for table in was.tables}
    for table in now.tables:
        if (earlier := old.pop(table.number, None)) != table:
            totals = earlier and before.totals(earlier)
            replaced = f" That replaces {totals[0]} to {totals[1]}." if totals else ""
            yield f"{label} {table.number}: {table_words(after, table)}.{replaced}"
    for table in old.values():
        yield f"{label} {table.number} is taken out: {table_words(before, table)}."
