"""Regrouping a command's words as their writer may have meant them: each under the option it follows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import click

from scorepad.cli.command import Command
from scorepad.messages import Misuse, closest
from scorepad.rules.cards import SUITS

_LISTS = ("--meld", "--tricks")  # these take every word up to the next option
_LOOSE = ""  # in place of an option, for words that are the command's own arguments
# The words that show what an option which does not exist was for. The first row that has one wins.
_OF_A_DEAL = {
    "--meld": ("meld", "melds", "melded", "cards", "card", "hand"),
    "--tricks": ("tricks", "trick", "took", "taken", "counters"),
    "--trump": ("trump", "trumps", "suit", "s"),
    "--bidder": ("bidder", "player", "declarer", "winner", "name", "who", "p"),
    "--bid": ("bid", "contract", "amount", "b"),
}
_OF_A_HAND = {
    "--trump": ("trump", "trumps", "suit", "t", "s"),
    _LOOSE: ("cards", "card", "hand", "meld", "c", "m"),
}
_SAYS_NOTHING = ("points", "pts", "score", "team", "side", "won")
_KEYWORD = re.compile(r"(?i)(bidder|bid|trumps?|melds?|tricks)(?:[=:](.*))?")
_OPTION = re.compile(r"(--?[a-zA-Z][\w-]*)(?:[=:](.*))?", re.DOTALL)


class Regrouped(NamedTuple):
    words: list[str]
    values: dict[str, list[str]]  # by the option's long name
    unknown_option: Misuse | None


class _Group(NamedTuple):
    option: str
    words: list[str]
    label: str = ""  # what else the option's name said, such as the "opp" of --opp-meld
    unknown: str = ""  # the name that was typed, if there is no such option

    @property
    def is_loose(self) -> bool:
        """In `--bid Ann 320`, the name is no bid."""
        return self.option == _LOOSE or (self.option == "--bid" and not "".join(self.words).isdecimal())

    @property
    def labelled(self) -> list[str]:
        return [f"{self.label}:", *self.words] if self.label else self.words


class Regrouping(Command):
    """It is given one more parameter, `regrouped`. click is shown only the options that exist."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        sorter = _Sorter(self, ctx)
        groups = sorter.groups(args)
        left = super().parse_args(ctx, sorter.for_click)
        words = [word for group in groups if group.is_loose for word in group.labelled]
        values: dict[str, list[str]] = defaultdict(list)
        for group in groups:
            if not group.is_loose:
                values[group.option].append(" ".join(group.labelled))
        names = [group.unknown for group in groups if group.unknown]
        unknown = Misuse(f"No such option: {names[0]}") if names else None
        ctx.params["regrouped"] = Regrouped(words, values, unknown)
        return left


class _Sorter:
    def __init__(self, command: click.Command, context: click.Context) -> None:
        options = [option for option in command.get_params(context) if isinstance(option, click.Option)]
        self.long_names = {name: option.opts[-1] for option in options for name in option.opts}
        self.flags = {option.opts[-1] for option in options if option.is_flag}
        self.meanings = _OF_A_HAND if command.name == "meld" else _OF_A_DEAL
        self.for_click: list[str] = []

    def groups(self, arguments: Sequence[str]) -> list[_Group]:
        has_options = any(map(_OPTION.fullmatch, arguments))
        groups = [_Group(_LOOSE, [])]
        for place, argument in enumerate(arguments):
            last = groups[-1]
            if last.option not in (_LOOSE, *self.flags) and not last.words:
                last.words.append(argument)
            elif argument == "--":
                self.for_click += arguments[place:]
                return [*groups, _Group(_LOOSE, list(arguments[place + 1 :]))]
            elif group := self._option(argument) or self._keyword(argument, has_options):
                groups.append(group)
                if group.unknown:
                    continue
            elif last.option in (_LOOSE, *_LISTS):
                last.words.append(argument)
            else:
                groups.append(_Group(_LOOSE, [argument]))
            self.for_click.append(argument)
        return groups

    def _option(self, argument: str) -> _Group | None:
        short, attached = argument[:2], argument[2:].lstrip("=")
        option = _OPTION.fullmatch(argument)
        if option and option[1] in self.long_names:
            return _Group(self.long_names[option[1]], _given(option[2]))
        if short in self.long_names and not (option and self._meaning(option[1])):  # -m160, but not -meld
            return _Group(self.long_names[short], _given(attached))
        if option:
            return self._unknown(option[1], _given(option[2]))
        return None

    def _keyword(self, argument: str, has_options: bool) -> _Group | None:
        """An option's name without its dashes, as in `tricks=150`. Alone, it may be part of a sentence."""
        keyword = _KEYWORD.fullmatch(argument)
        if not keyword or self.meanings is _OF_A_HAND:
            return None
        option, _ = self._meaning(keyword[1]) or ("", "")
        is_plain = keyword[2] is not None or (has_options and option in _LISTS)
        return _Group(option, _given(keyword[2])) if is_plain and option in self.long_names else None

    def _unknown(self, name: str, words: list[str]) -> _Group | None:
        """None if nothing can be made of it, so that click refuses it."""
        bare = name.lstrip("-").lower()
        if meaning := self._meaning(name):
            option, label = meaning
        elif misspelt := closest(name, self.long_names, cutoff=0.8):
            option, label = self.long_names[misspelt], ""
        elif self.meanings is _OF_A_HAND:  # --spades KQ
            option, label = _LOOSE, bare
        else:  # --ann 40
            option, label = "--meld", bare
        if option in ("--bidder", "--bid") and option not in self.long_names:  # `bid` takes them as arguments
            option = _LOOSE
        if option == _LOOSE:
            fits = label in ("", *SUITS)
        else:
            fits = option in self.meanings and option in self.long_names
        return _Group(option, words, label, unknown=name) if fits else None

    def _meaning(self, name: str) -> tuple[str, str] | None:
        """The option that a name is about, and what is left of the name."""
        words = re.findall("[a-z]+", name.lower())
        for option, telling in self.meanings.items():
            if any(word in telling for word in words):
                rest = [word for word in words if word not in (*telling, *_SAYS_NOTHING)]
                return option, " ".join(rest) if option in _LISTS else ""
        return None


def _given(value: str | None) -> list[str]:
    return [value] if value else []
