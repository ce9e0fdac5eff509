"""Sorting a command's arguments as their writer meant them: each word under the option that it follows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import click

from scorepad.rules.cards import SUITS
from scorepad.wording import closest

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


class Sorted(NamedTuple):
    arguments: list[str]  # as click will take them
    has_unknown_option: bool


class _Group(NamedTuple):
    option: str
    words: list[str]
    label: str = ""  # what else the option's name said, such as the "opp" of --opp-meld
    is_known: bool = True


class _Unsortable(Exception):
    pass


def sort_arguments(arguments: Sequence[str], command: click.Command) -> Sorted | None:
    """None if there is an option that nothing can be made of."""
    try:
        groups = _Sorter(command).groups(arguments)
    except _Unsortable:
        return None
    options = [_as_one_argument(group) for group in groups if not _is_loose(group)]
    loose = [word for group in groups if _is_loose(group) for word in _labelled(group)]
    return Sorted([*options, "--", *loose], not all(group.is_known for group in groups))


def _is_loose(group: _Group) -> bool:
    """In `--bid Ann 320`, the name is no bid."""
    return group.option == _LOOSE or (group.option == "--bid" and not "".join(group.words).isdecimal())


def _labelled(group: _Group) -> list[str]:
    return [f"{group.label}:", *group.words] if group.label else group.words


def _as_one_argument(group: _Group) -> str:
    return f"{group.option}={' '.join(_labelled(group))}" if group.words else group.option


class _Sorter:
    def __init__(self, command: click.Command) -> None:
        options = [option for option in command.params if isinstance(option, click.Option)]
        self.long_names = {name: option.opts[-1] for option in options for name in option.opts}
        self.flags = {option.opts[-1] for option in options if option.is_flag}
        self.meanings = _OF_A_HAND if command.name == "meld" else _OF_A_DEAL

    def groups(self, arguments: Sequence[str]) -> list[_Group]:
        has_options = any(map(_OPTION.fullmatch, arguments))
        groups = [_Group(_LOOSE, [])]
        for argument in arguments:
            last = groups[-1]
            needs_a_value = last.option not in (_LOOSE, *self.flags, *_LISTS) and not last.words
            if not needs_a_value and (
                group := self._option(argument) or self._keyword(argument, has_options)
            ):
                groups.append(group)
            elif needs_a_value or last.option in (_LOOSE, *_LISTS):
                last.words.append(argument)
            else:
                groups.append(_Group(_LOOSE, [argument]))
        if any(group.option not in (_LOOSE, *self.flags) and not group.words for group in groups):
            raise _Unsortable
        return groups

    def _option(self, argument: str) -> _Group | None:
        short, attached = argument[:2], argument[2:].lstrip("=")
        option = _OPTION.fullmatch(argument)
        if option and option[1] in self.long_names:
            return _Group(self.long_names[option[1]], _given(option[2]))
        if short in self.long_names and not (option and self._meaning(option[1])):  # -m160, but not -meld
            return _Group(self.long_names[short], [attached])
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

    def _unknown(self, name: str, words: list[str]) -> _Group:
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
        if option == _LOOSE and label not in ("", *SUITS):
            raise _Unsortable
        if option not in (_LOOSE, *self.long_names):
            raise _Unsortable
        return _Group(option, words, label, is_known=False)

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
