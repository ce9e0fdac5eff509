"""A club night, a change to one, and a season, as text and as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from scorepad.club.night import Board, ClubTable, Night, Round, pair_name
from scorepad.club.ranking import Place, ranking, season
from scorepad.report.documents import Document
from scorepad.report.layout import Cell, bold, cell_text, clipped, dim, fitted, page_width, wrapped
from scorepad.report.words import sheet_name
from scorepad.wording import counted, listed

SAT_OUT = "* With the round's average, for sitting out."


def night_title(night: Night) -> str:
    return f"Club night, {night.date}, {sheet_name(night.sheet)}"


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
        yield from wrapped(table_words(board, table), label, " " * 4)
    if sitting := sitting_words(board, played):
        yield from wrapped(sitting)


def table_words(board: Board, table: ClubTable) -> str:
    totals = [f" {total}" for total in board.totals(table) or ()] or ["", ""]
    in_play = " (in play)" if table in board.games and not totals[0] else ""
    return (
        " against ".join(pair_name(pair) + total for pair, total in zip(table.pairs, totals, strict=True))
        + in_play
    )


def sitting_words(board: Board, played: Round) -> str:
    if not (names := board.sitting_out(played)):
        return f"On no slip yet: {listed(played.unseated, 'and')}." if played.unseated else ""
    points = board.sitting_out_points(played)
    return (
        f"{listed(names, 'and')} {'sit' if names[1:] else 'sits'} "
        f"out{'' if points is None else f', for the average: {points}'}."
    )


def night_lines(board: Board) -> Iterator[str]:
    night = board.night
    yield from wrapped(night_title(night))
    if night.rounds:
        yield from ("", *round_lines(board, len(night.rounds)))
    if board.has_a_slip:
        rows = ranking_rows(places := ranking(board))
        earliest_first = range(5, len(rows[0]))
        yield from ("", *_ranking_lines(rows, spare=[*earliest_first, 4]))
        if any(place.sat_out for place in places):
            yield dim(SAT_OUT)
    yield from ("", *wrapped(what_is_next(board)))


def _ranking_lines(rows: list[list[Cell]], spare: Sequence[int]) -> list[str]:
    cells = [[clipped(cell_text(cell), page_width() // 2) for cell in row] for row in rows]
    return fitted(cells, "><" + ">" * (len(rows[0]) - 2), spare)


def ranking_rows(places: Sequence[Place], marked: bool = True) -> list[list[Cell]]:
    """The ranking as rows, headings first. If `marked`, points that include sitting out have a star."""

    def points(figure: int, sat_out: bool) -> Cell:
        return f"*{figure}" if marked and sat_out else figure

    rounds = [f"R{number}" for number in range(1, len(places[0].rounds) + 1)]
    rows: list[list[Cell]] = [["Rank", "Name", "Points", "Wins", "Played", *rounds]]
    for place in places:
        total = points(place.points, bool(place.sat_out))
        each = [outcome and points(outcome.points, outcome.sat_out) for outcome in place.rounds]
        rows.append([place.rank, place.name, total, place.wins, place.played, *each])
    return rows


def what_is_next(board: Board) -> str:
    night, out = board.night, board.slips_out()
    tables = [f"table {t.number}" + (f" of round {n}" if n < len(night.rounds) else "") for n, t in out]
    if board.is_over:
        return _winners(board) + (f" No slip came from {listed(tables, 'or')}." if out else "")
    if out:
        return f"{'Slips' if out[1:] else 'Slip'} still out: {listed(tables, 'and')}."
    if night.rounds and not night.draws and not board.is_complete(night.rounds[-1]):
        return "Slips name both pairs: scorepad club score Ann+Cal=312 Bob+Dee=280"
    return "Every slip is in. `scorepad club next` goes on, and `scorepad club end` finishes."


def _winners(board: Board) -> str:
    if not board.has_a_slip:
        return "The night is over, with no slips."
    first = [place for place in ranking(board) if place.rank == 1]
    verb = "share" if first[1:] else "win" if board.night.fixed_pairs else "wins"
    return bold(
        f"{listed((place.name for place in first), 'and')} {verb} the night with {first[0].points:,}."
    )


def season_title(boards: Sequence[Board]) -> str:
    if not boards:
        return "No club night with a slip."
    first, last = boards[0].night, boards[-1].night
    dates = f"{first.date} to {last.date}" if first.date != last.date else str(last.date)
    return f"Season: {counted(len(boards), 'night')}, {dates}, {sheet_name(last.sheet)}"


def season_rows(boards: Sequence[Board]) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[p.rank, p.name, p.points, p.wins, p.played, p.nights] for p in season(boards)]
    return [["Rank", "Name", "Points", "Wins", "Played", "Nights"], *rows]


def season_lines(boards: Sequence[Board], others: int) -> Iterator[str]:
    yield from wrapped(season_title(boards))
    if boards:
        yield from ("", *_ranking_lines(season_rows(boards), spare=[4, 5]))
    if others:
        yield dim(f"Left out: {counted(others, 'night')} on other rules. --sheet chooses.")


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


def night_document(path: Path, board: Board, places: Sequence[Place]) -> Document:
    night = board.night
    rounds = [
        {
            "tables": [
                {"number": table.number, "pairs": table.pairs, "scores": board.totals(table)}
                for table in played.tables
            ],
            "sitting_out": board.sitting_out(played),
            "sitting_out_points": board.sitting_out_points(played),
        }
        for played in night.rounds
    ]
    return {
        "file": str(path),
        "date": night.date.isoformat(),
        "sheet": night.sheet.name,
        "round": len(night.rounds),
        "last_round": night.last_round,
        "over": board.is_over,
        "left": night.left,
        "rounds": rounds,
        "ranking": list(map(_place, places)),
    }


def season_document(boards: Sequence[Board], places: Sequence[Place]) -> Document:
    return {
        "nights": len(boards),
        "sheet": boards[-1].night.sheet.name if boards else None,
        "ranking": [{**_place(place), "nights": place.nights} for place in places],
    }


def _place(place: Place) -> Document:
    return {key: getattr(place, key) for key in ("rank", "name", "points", "wins", "played")}
