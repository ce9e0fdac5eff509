"""A module for each command, so that a command loads only what it uses."""

from importlib import import_module

import click

# Each command as "module:attribute" in cli/commands, with its line in --help. Only the one run is imported.
SECTIONS = {
    "Keeping score": {
        "play": ("play:play", "A whole game at one prompt"),
        "meld": ("meld:meld", "Count a hand, or record a player's meld"),
        "hand": ("hand:hand", "Score a deal"),
        "standings": ("standings:standings", "The score pad"),
        "new": ("new:new", "Start a game"),
        "bid": ("bid:bid", "Open a deal, to fill in as it happens"),
        "club": ("club:club", "Many tables: the draw, the slips, the ranking and the season"),
    },
    "Putting it right": {
        "undo": ("undo:undo", "Take back the last change"),
        "redo": ("undo:redo", "Put it back again"),
        "edit": ("edit:edit", "Correct any deal, a rule or a name"),
        "adjust": ("adjust:adjust", "A penalty, or scores from paper"),
        "seat": ("seat:seat", "A substitute, or a swap"),
    },
    "Rules and advice": {
        "rules": ("rules:rules", "The rules and meld chart, to read out"),
        "sheets": ("sheets:sheets", "The sets of rules to choose from"),
        "trick": ("trick:trick", "Who took that? Could you have played that?"),
        "hint": ("hint:hint", "What to name, bid and pass"),
    },
    "Saved games": {
        "games": ("games:list_games", "List them"),
        "resume": ("resume:resume", "Go back to one"),
        "stats": ("stats:stats", "Who wins, who bids and who goes set"),
        "export": ("export:export", "The score pad as a web page, a spreadsheet or a message"),
    },
}
COMMANDS = {name: place for section in SECTIONS.values() for name, (place, _) in section.items()}


def load_command(name: str) -> click.Command:
    module, attribute = COMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f"scorepad.cli.commands.{module}"), attribute)
    return command
