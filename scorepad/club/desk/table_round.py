"""`club play`: keeping one table's round as a saved game, at the prompt of `play`."""

from collections.abc import Sequence
from pathlib import Path

from scorepad.club import slips
from scorepad.club.names import Roll
from scorepad.club.night import ClubTable, Night
from scorepad.club.saved import nights, tables_game
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError
from scorepad.play.keeping_score import ClubRound, keep_score
from scorepad.play.sitting_down import show_and_carry_on
from scorepad.sitting import Commands, Sitting
from scorepad.storage.games import games
from scorepad.storage.home import GAMES
from scorepad.storage.saved_text import new_id
from scorepad.terminal import console


def keep_a_round(sitting: Sitting, commands: Commands, night: Path, names: Sequence[str]) -> None:
    game = ""

    def sit_down(_prompt: Sitting) -> Path:
        nonlocal game
        sitting.asker.settle(_table(nights.load(night), names).doubts)
        table = _table_with_a_game(night, names)
        game = table.game or ""
        path = GAMES.path(game)
        tables_game(table, path)
        GAMES.make_current(path)
        if table.slip:
            console.say(["A typed slip overrides this game's totals."])
        return show_and_carry_on(path)

    club = ClubRound(
        is_over=lambda standings: slips.slip_of(standings) is not None,
        is_the_slip=lambda: _is_the_slip(night, game),
    )
    keep_score(sitting, commands, sit_down, club)


def _table_with_a_game(path: Path, names: Sequence[str]) -> ClubTable:
    """The named table, with a game started if it had none. One that the night cannot take is not kept."""
    created: list[Path] = []

    def with_a_game(night: Night) -> Night:
        table = _table(night, names).value
        number = len(night.rounds)
        if table.game:
            return night
        if table.slip or night.ended:
            raise ScorepadError(f"table {table.number} is done. `scorepad club score` corrects its slip.")
        paths = GAMES.free_paths(f"{path.stem.strip()}-round-{number}-table-{table.number}")
        fresh = slips.table_game(night, table)._replace(id=new_id())
        game, _ = games.create(fresh, paths, then=GAMES.remember)
        created.append(game)
        return slips.with_table(night, number, table._replace(game=game.stem))

    try:
        saved = nights.change(path, with_a_game)
    except ScorepadError:
        for game in created:
            games.discard(game)
        raise
    console.say(saved.notes)
    return _table(saved.after, names).value


def _is_the_slip(path: Path, game: str | None) -> bool:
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
