"""A club night as text: its rounds, who sits where, its ranking, and what a change did to it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from scorepad.club.names import plain
from scorepad.club.night import Board, ClubTable, Night, Round, pair_name
from scorepad.club.ranking import Place, ranking
from scorepad.messages import counted, harmless, listed
from scorepad.report.layout import Cell, bold, cell_text, dim, page_width, wrapped
from scorepad.report.tables import clipped, fitted, grid, width
from scorepad.report.words import sheet_name

_NO_BREAK = "\N{NO-BREAK SPACE}"


def night_title(night: Night) -> str:
    title = night.title or ("Event" if night.event else "Club night")
    return f"{title}, {night.date}, {sheet_name(night.sheet)}"


def ranking_notes(night: Night, places: Sequence[Place]) -> Iterator[str]:
    if night.rank == "wins":
        yield "Ranked by wins, and then by points."
    if any(place.sat_out for place in places):
        what = {"average": "the round's average", "own": "their own average"}.get(str(night.bye), night.bye)
        yield f"* With {what}, for sitting out."


def round_title(night: Night, number: int) -> str:
    return (
        f"Round {number}{f' of {night.last_round}' if night.last_round else ''}, "
        f"{counted(night.deals, 'deal')}"
    )


def round_lines(board: Board, number: int) -> Iterator[str]:
    played = board.night.rounds[number - 1]
    yield bold(round_title(board.night, number))
    for table in played.tables:
        label = f"Table {table.number:<{len(str(played.tables[-1].number))}}  "
        yield _table_lines(board, table, label)
    if sitting := sitting_words(board, played):
        yield from wrapped(sitting)


def _table_lines(board: Board, table: ClubTable, label: str) -> str:
    """A table that is too wide for the page takes two lines, so that no pair is broken."""
    line = label + table_words(board, table)
    if width(line) <= page_width():
        return line
    margins = label, "against ".rjust(len(label))
    return "\n".join(
        margin + clipped(pair_name(pair), max(4, page_width() - len(margin + total))) + total
        for margin, pair, total in zip(margins, table.pairs, _totals(board, table), strict=True)
    )


def this_round(board: Board) -> Iterator[str]:
    if board.night.rounds:
        yield from round_lines(board, len(board.night.rounds))


def desk_heading(board: Board) -> str:
    """Where the night stands, as the desk says before each slip."""
    night, latest = board.night, len(board.night.rounds)
    if board.is_over:
        return "The night is over. Correct a slip, or type export FILE, season or quit."
    title = f"Round {latest} of {night.last_round}." if night.last_round else f"Round {latest}."
    out = [
        str(table.number) if number == latest else f"{table.number} (round {number})"
        for number, table in board.slips_out()
    ]
    if out:
        return f"{title} Slips out: {', '.join(out)}."
    if board.awaits_the_next:
        return f"{title} Every slip is in: type next, or end."
    return f"{title} Name both pairs: Ann+Cal 700 Bob+Dee 500. Type next when all are in."


def _totals(board: Board, table: ClubTable) -> list[str]:
    """What follows each pair's name."""
    in_play = " (in play)" if table in board.games else ""
    return [f" {total}" for total in board.totals(table) or ()] or ["", in_play]


def who_sits_where(board: Board) -> list[tuple[str, str]]:
    """This round's players in alphabetical order, each with their table."""
    if board.is_over or not (board.night.rounds and board.night.rounds[-1].tables):
        return []
    played = board.night.rounds[-1]
    seats = [(player, str(table.number)) for table in played.tables for player in table.players]
    seats += [(player, "out") for player in board.sitting_out(played)]
    return sorted(seats, key=lambda seat: plain(seat[0]))


def _seat_lines(seats: Sequence[tuple[str, str]]) -> list[str]:
    """In as many columns as fit, each read from the top down."""
    cells = grid([(clipped(name, page_width() - 6), table) for name, table in seats], "<>")
    depth = -(-len(cells) // max(1, (page_width() + 4) // (width(cells[0]) + 4)))
    return [bold("Who sits where"), *("    ".join(cells[row::depth]) for row in range(depth))]


def table_words(board: Board, table: ClubTable) -> str:
    pairs = zip(table.pairs, _totals(board, table), strict=True)
    return " against ".join(pair_name(pair) + total for pair, total in pairs)


def sitting_words(board: Board, played: Round) -> str:
    if not (names := board.sitting_out(played)):
        is_waiting = played.unseated and not board.is_complete(played)
        return f"On no slip yet: {listed(played.unseated, 'and')}." if is_waiting else ""
    sits = f"{listed(names, 'and')} {'sit' if names[1:] else 'sits'} out"
    if (points := board.sitting_out_points(played)) is None:
        return f"{sits}."
    return f"{sits}, for the average: {points}." if board.night.bye == "average" else f"{sits}, for {points}."


def night_lines(board: Board, for_the_room: bool = False) -> Iterator[str]:
    """A screen for the room also says who sits where, and keeps the news on its first page."""
    night = board.night
    news = ["", *_with_pairs_whole(what_is_next(board), night)]
    yield from wrapped(night_title(night))
    if night.rounds:
        yield from ("", *round_lines(board, len(night.rounds)))
    if for_the_room:
        yield from news
    if for_the_room and (seats := who_sits_where(board)):
        yield from ("", *_seat_lines(seats))
    if board.has_a_slip:
        rows = ranking_rows(places := ranking(board))
        earliest_first = range(5, len(rows[0]))
        yield from ("", *ranking_lines(rows, spare=[*earliest_first, 4]))
        yield from map(dim, ranking_notes(night, places))
    if not for_the_room:
        yield from news


def _with_pairs_whole(text: str, night: Night) -> Iterator[str]:
    """The text wrapped, with no line ending inside a pair."""
    pairs = {pair for played in night.rounds for table in played.tables for pair in table.pairs}
    for name in sorted(map(pair_name, {*pairs, *night.entrants}), key=len, reverse=True):
        text = text.replace(name, name.replace(" ", _NO_BREAK))
    return (line.replace(_NO_BREAK, " ") for line in wrapped(text))


def ranking_lines(rows: list[list[Cell]], spare: Sequence[int]) -> list[str]:
    cells = [[clipped(cell_text(cell), page_width() // 2) for cell in row] for row in rows]
    return fitted(cells, "><" + ">" * (len(rows[0]) - 2), spare)


def ranking_rows(places: Sequence[Place], marked: bool = True) -> list[list[Cell]]:
    """The ranking as rows, headings first. If `marked`, points that include sitting out have a star."""

    def points(figure: int, sat_out: bool) -> Cell:
        return f"*{figure}" if marked and sat_out else figure

    rounds = [f"R{number}" for place in places[:1] for number in range(1, len(place.rounds) + 1)]
    rows: list[list[Cell]] = [["Rank", "Name", "Points", "Wins", "Played", *rounds]]
    for place in places:
        total = points(place.points, bool(place.sat_out))
        each = [outcome and points(outcome.points, outcome.sat_out) for outcome in place.rounds]
        rows.append([place.rank, place.name, total, place.wins, place.played, *each])
    return rows


def what_is_next(board: Board) -> str:
    night, tables = board.night, []
    for number, table in board.slips_out():
        tables.append(f"table {table.number}" + (f" of round {number}" if number < len(night.rounds) else ""))
    if board.is_over:
        said = [_winners(board)]
        if tables:
            said.append(f"No slip came from {listed(tables, 'or')}.")
        if board.has_a_slip and board.stayed_at_home:
            said.append(f"On no slip, so not ranked: {listed(board.stayed_at_home, 'and')}.")
        return " ".join(said)
    if tables:
        return f"{'Slips' if tables[1:] else 'Slip'} still out: {listed(tables, 'and')}."
    if night.rounds and not night.draws and not board.is_complete(night.rounds[-1]):
        return "Slips name both pairs: scorepad club score Ann+Cal=312 Bob+Dee=280"
    return "Every slip is in. `scorepad club next` goes on, and `scorepad club end` finishes."


def _winners(board: Board) -> str:
    """The first three places, and the best single round."""
    if not board.has_a_slip:
        return "The night is over, with no slips."
    night, said = board.night, []
    for rank, level in groupby(ranking(board), lambda place: place.rank):
        places = list(level)
        names, first = listed((place.name for place in places), "and"), places[0]
        score = (
            f"{counted(first.wins, 'win')} and {first.points:,}"
            if night.rank == "wins"
            else f"{first.points:,}"
        )
        verb = "share" if places[1:] else "win" if night.fixed_pairs else "wins"
        if rank == 1:
            said.append(bold(f"{names} {verb} the night with {score}."))
        elif rank <= 3:
            said.append(f"{'Second' if rank == 2 else 'Third'}: {names}, with {score}.")
    return " ".join([*said, *_best_round(board)])


def _best_round(board: Board) -> Iterator[str]:
    scored = [
        (total, f"{pair_name(pair)} in round {number}")
        for number, played in enumerate(board.night.rounds, 1)
        for table in played.tables
        for pair, total in zip(table.pairs, board.totals(table) or (), strict=False)
    ]
    if scored:
        best = max(total for total, _ in scored)
        yield f"Best round: {best:,}, by {listed((who for total, who in scored if total == best), 'and')}."


def nights_lines(found: Sequence[tuple[str, Board]], nothing: str) -> Iterator[str]:
    for name, board in found:
        night = board.night
        facts = [str(night.date), sheet_name(night.sheet), counted(len(night.players), "player")]
        facts.append("imported" if night.imported else counted(len(night.rounds), "round"))
        if night.event:
            facts.append("event")
        if not board.is_over:
            facts.append("unfinished")
        yield f"{bold(harmless(name))}  {dim(', '.join(facts))}"
    if not found:
        yield nothing


def night_changes(before: Board, after: Board) -> Iterator[str]:
    old, new = before.night, after.night
    if old.imported and new.imported and old.imported != new.imported:
        yield from _changed_totals(old.imported_totals, new.imported_totals)
        return
    if renamed := [(was, now) for was, now in zip(old.players, new.players, strict=False) if was != now]:
        yield from (f"{was} is now {now}." for was, now in renamed)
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
            label = f"Round {number}, table" if number < len(new.rounds) else "Table"
            yield from _slip_changes(was, now, label, before, after)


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
