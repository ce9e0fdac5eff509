"""Describing sheets in plain words: the list of them, and each rule as it is played."""

from collections.abc import Callable, Iterator, Sequence

from scorepad.messages import harmless, listed
from scorepad.report.layout import bold, dim, page_width, wrapped
from scorepad.report.tables import fit_the_page, fitted, width
from scorepad.report.words import house_rules, laid_out, meld_name, sheet_name
from scorepad.rules.declared import MULTIPLES
from scorepad.rules.rule import Choice, Flag, HouseMelds, MeldValues, Topic, written
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import NUMBERS

# No key changes this rule, but it settles arguments, so it is read out and looked up like the others.
OWN_HAND = "own_hand"


def _has_nines(sheet: Sheet) -> bool:
    return sheet.deck in ("single", "double-nines")


def _may_go_unplayed(sheet: Sheet) -> bool:
    pays_for_no_marriage = sheet.trump_needs_marriage and sheet.no_marriage_meld
    return sheet.throw_in != "never" or sheet.min_meld > 0 or pays_for_no_marriage


def _several_may_go_out(sheet: Sheet) -> bool:
    only_one_can = sheet.target_step or (sheet.must_bid_to_win and not sheet.called_partner)
    return sheet.target > 0 and not only_one_can and (sheet.has_bidding or sheet.both_out == "higher")


_ABOUT_BIDDERS = (
    *("pass_cards", "throw_in", "throw_in_meld", "throw_in_bonus", "no_marriage_meld"),
    *("made_scores", "set_scores", "renege_bonus", "moon", "moon_loss", "moon_adds", "moon_defenders"),
)

# The rules that other rules can leave with nothing to do, each with what it takes to matter.
_MATTERS_IF: dict[str, Callable[[Sheet], object]] = {
    "dix": lambda sheet: _has_nines(sheet) or not sheet.dix,
    "must_beat": lambda sheet: not sheet.stock,
    "big_bid_above": lambda sheet: sheet.big_bid_step,
    "big_bid_step": lambda sheet: sheet.big_bid_above,
    "stuck_bid": lambda sheet: sheet.dealer_stuck and sheet.stuck_bid,
    "no_marriage_meld": lambda sheet: sheet.trump_needs_marriage,
    "save_meld": lambda sheet: sheet.save_meld != "always" or not sheet.min_tricks,
    "dix_saves_itself": lambda sheet: (
        _has_nines(sheet) and sheet.save_meld != "always" and not sheet.min_tricks
    ),
    "throw_in_meld": _may_go_unplayed,
    "throw_in_bonus": _may_go_unplayed,
    "moon_loss": lambda sheet: sheet.moon and sheet.moon_loss,
    "moon_adds": lambda sheet: sheet.moon,
    "moon_defenders": lambda sheet: sheet.moon,
    "target_step": lambda sheet: sheet.target,
    "both_out": _several_may_go_out,
    "must_bid_to_win": lambda sheet: sheet.target,
    "declare_out": lambda sheet: sheet.target,
}


def matters(key: str, sheet: Sheet) -> bool:
    if key == OWN_HAND:
        return True
    about_bidders = (RULES[key].topic is Topic.BIDDING and key != "auction") or key in _ABOUT_BIDDERS
    if about_bidders and not sheet.has_bidding:
        return False
    return key not in _MATTERS_IF or bool(_MATTERS_IF[key](sheet))


def as_played(key: str, sheet: Sheet) -> str:
    """The rule's sentence. It is empty where the table does without the rule."""
    if key == OWN_HAND:
        return "Each hand melds alone: cards in different hands never combine, even between partners."
    if not matters(key, sheet):
        return ""
    rule, value = RULES[key], getattr(sheet, key)
    if isinstance(rule, MeldValues):
        return _worths(meld_name(key), rule.says, value)
    if isinstance(rule, HouseMelds):
        return " ".join(_worths(meld.name, laid_out(meld.cards), meld.worths) for meld in value)
    if key == "roundhouse" and not (sheet.roundhouse_extra(1) or sheet.stock):
        parts = sheet.roundhouse_parts(1)
        return f"A roundhouse (a marriage in every suit) is the sum of its parts, {parts}."
    if key == "players":
        teams = f"in {NUMBERS[sheet.side_count]} partnerships" if sheet.has_partners else "each alone"
        return f"{NUMBERS[value].capitalize()} play, {teams}."
    return rule.words(sheet.cards_passed if key == "pass_cards" else value)


def looked_up(key: str, sheet: Sheet) -> str:
    """The sentence for somebody who has asked about this rule, even if the table does without it."""
    if words := as_played(key, sheet):
        return words
    if not matters(key, sheet):
        return f"At this table, {key} makes no difference."
    if key == "house_melds":
        return "This table has no melds of its own."
    if_played = RULES[key].meaning.removeprefix("true: ").partition(" 0: ")[0].replace(" N", " so much")
    return f"Not at this table: {if_played}"


def _worths(name: str, cards: str, worths: Sequence[int]) -> str:
    each = [f"{multiple or 'single'} {worth}" for multiple, worth in zip(MULTIPLES, worths, strict=False)]
    return f"{name.capitalize()} ({cards}): {', '.join(each)}."


def sheets_lines(sheets: Sequence[Sheet], default: str | None) -> Iterator[str]:
    room = max(width(sheet.name) for sheet in sheets) + 2
    for sheet in sheets:
        changes = f" House rules: {house_rules(sheet, sheet.house_rules)}" if sheet.house_rules else ""
        if room < page_width() // 3:
            first, *rest = wrapped(sheet.description + changes, " " * room)
            yield from (bold(sheet.name) + first[width(sheet.name) :], *rest)
        else:
            yield from (bold(sheet.name), *wrapped(sheet.description + changes, "  "))
    yield ""
    if default:
        yield f"New games start on {harmless(default)}, where it fits the names."
    yield "Read one out with `scorepad rules --sheet NAME`; play it with --sheet NAME."
    yield "`scorepad rules --ask` sets up your own."


def rules_lines(sheet: Sheet) -> Iterator[str]:
    """A page to read out before the first bid."""
    yield bold(f"The {sheet_name(sheet)}" + (" (marked *)" if sheet.house_rules else ""))
    yield from wrapped(sheet.description)
    for topic in Topic:
        yield ""
        yield bold(topic)
        if topic is Topic.MELD:
            yield from _meld_chart(sheet)
        for key, rule in RULES.items():
            if rule.topic is topic and not isinstance(rule, MeldValues | HouseMelds):
                yield from _sentence(key, sheet)
        if topic is Topic.CARDS:
            yield f"  Each player is dealt {sheet.hand_size}."
        if topic is Topic.MELD:
            yield from _sentence(OWN_HAND, sheet)
        if topic is Topic.TRICKS:
            yield f"  That makes {sheet.trick_total} a deal."


def keys_lines(sheet: Sheet) -> Iterator[str]:
    """Every key that `--rule` takes, with its value here and its meaning."""
    yield bold(f"The {sheet_name(sheet)}")
    for topic in Topic:
        yield from ("", bold(topic))
        for key, value in sheet.rules.items():
            if RULES[key].topic is topic:
                yield from wrapped(f"{key}={written(value)}", _mark(key, sheet), "      ")
                yield from map(dim, wrapped(RULES[key].meaning, "      "))


def _mark(key: str, sheet: Sheet) -> str:
    return "* " if key in sheet.house_rules else "  "


def _sentence(key: str, sheet: Sheet) -> Iterator[str]:
    words = as_played(key, sheet)
    if key in sheet.house_rules:
        effect = "" if matters(key, sheet) else ", which makes no difference here"
        words = f"{words} (House rule: {key}={written(getattr(sheet, key))}{effect})".strip()
    if words:
        yield from wrapped(words, _mark(key, sheet), "    ")


def _meld_chart(sheet: Sheet) -> list[str]:
    rows = [("", "", "single", *MULTIPLES[1 : sheet.copies])]
    for key, meld in sheet.chart.items():
        worths = [str(meld.worth(times + 1)) for times in range(sheet.copies)]
        if key in map(str, sheet.house_melds):
            rows.append((_mark("house_melds", sheet) + key.capitalize(), laid_out(meld.shape.cards), *worths))
        elif isinstance(rule := RULES[key], MeldValues):
            rows.append((_mark(key, sheet) + meld_name(key).capitalize(), rule.says, *worths))
    lines = fitted(rows, "<<" + ">" * sheet.copies, spare=[1])
    return lines if fit_the_page(lines) else [f"{row[0]} {', '.join(row[2:])}" for row in rows[1:]]


def looked_up_lines(keys: Sequence[str], sheet: Sheet) -> Iterator[str]:
    """A few rules as this sheet has them, each with how to change it."""
    yield bold(f"The {sheet_name(sheet)}")
    for key in keys:
        yield from wrapped(looked_up(key, sheet), "", "  ")
        if key in RULES:
            yield from map(dim, wrapped(_setting(key, sheet), "  ", "    "))
    if changeable := [key for key in keys if key not in (OWN_HAND, "house_melds")]:
        yield f"To change one in a game: scorepad edit --rule {changeable[0]}=VALUE"


def _setting(key: str, sheet: Sheet) -> str:
    if key == "house_melds":
        return "To change them, see [house_melds] in the sheet's file."
    rule, now = RULES[key], f"Now {key}={written(getattr(sheet, key))}"
    if isinstance(rule, Choice):
        return f"{now} ({listed(rule.choices)})"
    return f"{now} (true or false)" if isinstance(rule, Flag) else now


def sheet_in_brief(sheet: Sheet) -> str:
    """What a table would know its game by."""
    deck = sheet.deck.replace("-nines", "").capitalize()
    marks = {
        f"{deck} deck": True,
        f"a run is {sheet.run[0]}": not (sheet.min_meld or sheet.min_tricks),
        "draw from a stock": sheet.stock,
        "call a partner": sheet.called_partner,
        "an ace counts 11": sheet.card_points[0] == 11,
        "extras beside a run": sheet.run_extra,
        f"{sheet.min_meld} to meld": sheet.min_meld,
        f"{sheet.min_tricks} to save": sheet.min_tricks,
        f"widow of {sheet.widow}": sheet.widow,
        f"game {sheet.target:,}": sheet.target,
        "high score wins": sheet.both_out == "higher" and sheet.has_bidding,
    }
    return ", ".join(words for words, applies in marks.items() if applies)
