"""Keeping one table's round as a saved game, deal by deal."""

from collections.abc import Sequence
from pathlib import Path

from scorepad.club import slips
from scorepad.club.names import Roll
from scorepad.club.night import ClubTable, Night
from scorepad.club.saved import nights
from scorepad.doubts import Doubted
from scorepad.errors import ScorepadError
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES


def table_with_a_game(path: Path, names: Sequence[str]) -> Doubted[ClubTable]:
    """The named table, with a game started if it had none. One that the night cannot take is not kept."""
    created: list[Path] = []

    def with_a_game(night: Night) -> Night:
        table = _table(night, names).value
        number = len(night.rounds)
        if table.game:
            return night
        if table.slip or night.ended:
            raise ScorepadError(
                f"table {table.number} is done. To correct its slip, use `scorepad club score`."
            )
        paths = GAMES.free_paths(f"{path.stem.strip()}-round-{number}-table-{table.number}")
        game, _ = games.create(slips.table_game(night, table), paths, then=GAMES.remember)
        created.append(game)
        return slips.with_table(night, number, table._replace(game=game.stem))

    try:
        saved = nights.change(path, with_a_game)
    except ScorepadError:
        for game in created:
            games.discard(game)
        raise
    table, doubts = _table(saved.after, names)
    return Doubted(table, saved.warnings + doubts)


def is_the_slip(path: Path, game: str | None) -> bool:
    """Whether this game's totals still count for its table."""
    try:
        night = nights.load(path)
    except ScorepadError:
        return True  # a night that does not open is no reason to stop the deal
    return any(table.game == game and not table.slip for played in night.rounds for table in played.tables)


def _table(night: Night, words: Sequence[str]) -> Doubted[ClubTable]:
    number = slips.round_number(night, None)
    roll = Roll(night.players)
    names = roll.whole_names_joined(roll.as_one_name(words[:9]))
    pairs, doubts = slips.pairs_named(night, number, names)
    return Doubted(slips.table_named(night, number, pairs), doubts)
