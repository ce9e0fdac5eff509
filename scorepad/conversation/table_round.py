"""`club play`: the prompt of `play`, for one table's round."""

from collections.abc import Sequence
from pathlib import Path

from scorepad.club import slips, table_games
from scorepad.club.saved import strangers
from scorepad.conversation import console
from scorepad.conversation.play import ClubRound, keep_score
from scorepad.conversation.sitting import Commands, Sitting
from scorepad.conversation.sitting_down import show_and_carry_on
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES


def keep_a_round(sitting: Sitting, commands: Commands, night: Path, names: Sequence[str]) -> None:
    game = ""

    def sit_down(_prompt: Sitting) -> Path:
        nonlocal game
        table, doubts = table_games.table_with_a_game(night, names)
        for doubt in doubts:
            console.warn(doubt)
        game = table.game or ""
        path = GAMES.path(game)
        GAMES.make_current(path)
        if table.slip:
            console.warn("a typed slip overrides this game's totals.")
        if warning := strangers(table, games.load(path)):
            console.warn(warning)
        return show_and_carry_on(path)

    club = ClubRound(
        is_over=lambda standings: slips.slip_of(standings) is not None,
        is_the_slip=lambda: table_games.is_the_slip(night, game),
    )
    keep_score(sitting, commands, sit_down, club)
