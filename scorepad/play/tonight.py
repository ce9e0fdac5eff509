"""Finding the game that a new entry belongs in."""

from pathlib import Path

from scorepad.entry.games import Setup
from scorepad.messages import listed
from scorepad.play.choosing import chosen_game, doubts_about_choosing, needed_game, no_current_game
from scorepad.play.new_game import play_again
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.storage.home import environments_game
from scorepad.terminal.saving import settle_any_loss


def game_to_add_to(sitting: Sitting, name: str | None) -> Path:
    """The game for a new entry. A person is offered a fresh one in place of none, or an old one."""
    asker = sitting.asker
    has_no_game = not (chosen_game(sitting, name) or no_current_game())
    if has_no_game and asker.agrees("There is no game yet. Start one?", on_enter=True):
        from scorepad.play.sitting_down import start_a_game  # it loads tabulate

        return start_a_game(sitting, Setup(), None)
    path = needed_game(sitting, name)
    settle_any_loss(asker, games, path)
    now = games.load(path)
    again = f"Start a new game with {listed(now.table.players, 'and')}?"
    if now.win:
        is_named = name is not None or environments_game()
        wants_another = not is_named and asker.agrees(f"The last game is over. {again}")
    else:
        doubts = doubts_about_choosing(sitting, name, path)
        wants_another = asker.settle(doubts, "Carry on with the old one?", again)
    return play_again(sitting, now) if wants_another else path
