"""A module for each command or few, so that a command loads little that it does not use."""

from importlib import import_module

import click

# Each command as "module:attribute" in cli/commands, with its line in --help. Only the one run is imported.
SECTIONS = {
    "Keeping score": {
        "play": ("new:play", "A whole game at one prompt"),
        "meld": ("meld:meld", "Count a hand, or record a player's meld"),
        "hand": ("hand:hand", "Score a deal"),
        "standings": ("standings:standings", "The score pad"),
        "new": ("new:new", "Start a game"),
        "bid": ("hand:bid", "Open a deal, to fill in as it happens"),
        "club": ("club:club", "Many tables: the draw, the slips, the ranking and the season"),
    },
    "Putting it right": {
        "undo": ("mending:undo", "Take back the last change"),
        "redo": ("mending:redo", "Put it back again"),
        "edit": ("edit:edit", "Correct any deal, a rule or a name"),
        "adjust": ("mending:adjust", "A penalty, or scores from paper"),
        "seat": ("mending:seat", "A substitute, or a swap"),
    },
    "Rules and advice": {
        "rules": ("rules:rules", "The rules and meld chart, to read out"),
        "sheets": ("rules:sheets", "The sets of rules to choose from"),
        "trick": ("advice:trick", "Who took that? Could you have played that?"),
        "hint": ("advice:hint", "What to name, bid and pass"),
    },
    "Saved games": {
        "games": ("games:list_games", "List them"),
        "resume": ("games:resume", "Go back to one"),
        "stats": ("stats:stats", "Who wins, who bids and who goes set"),
        "export": ("export:export", "The score pad as a web page, a spreadsheet or a message"),
    },
}
COMMANDS = {name: place for section in SECTIONS.values() for name, (place, _) in section.items()}


def load_command(name: str) -> click.Command:
    module, attribute = COMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f"scorepad.cli.commands.{module}"), attribute)
    return command
