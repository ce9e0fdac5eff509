"""Writing a statement into a deal: whose each value is, and what it replaces."""

from collections.abc import Sequence

from scorepad.messages import ScorepadError, for_a_shell, quoted
from scorepad.notation.names import as_typed, once_each
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.rules.auction import check_there_is_bidding, run_auction, stuck_bid
from scorepad.rules.cards import SUITS, Card, Suit, spelled
from scorepad.rules.deal import Deal, Hands, Result, teams
from scorepad.rules.declared import Named, with_more
from scorepad.rules.endings import keeps_its_tricks
from scorepad.rules.meld import melds_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import NUMBERS, Table, Who, members
from scorepad.rules.tally import is_short, tally_up
from scorepad.rules.tricks import Taken, trick_points


def apply(deal: Deal, statement: Statement, table: Table) -> Deal:
    return with_figures(with_contract(deal, statement, table), statement, table)


def with_contract(deal: Deal, statement: Statement, table: Table) -> Deal:
    """The deal with the statement's dealer, contract, partner and ending, on which its figures depend."""
    was = deal
    if statement.ending == Result.PASSED_OUT and was.ending != Result.PASSED_OUT:
        deal = Deal(deal.dealer, note=deal.note)
    deal = deal._replace(
        dealer=statement.dealer or deal.dealer,
        bidder=statement.bidder or deal.bidder,
        bid=deal.bid if statement.bid is None else statement.bid,
    )
    if statement.stuck:
        deal = _with_stuck_dealer(deal, table)
    if (deal.dealer, deal.bidder, deal.bid) != (was.dealer, was.bidder, was.bid):
        deal = deal._replace(auction=())
    if statement.auction:
        deal = _with_auction(deal, statement, table)
    deal = _with_partner(_with_ending(deal, statement, table.sheet), was, statement, table)
    deal = _with_tricks_following(deal, was, table)
    if statement.moves_figures and was.bidder and deal.bidder:
        deal = exchanged(deal, table.side_of(was.bidder), table.side_of(deal.bidder))
    stays_none = deal.no_trump and deal.ending == Result.NO_MARRIAGE and not statement.trump
    return deal._replace(
        trump=None if statement.no_trump else statement.trump or deal.trump,
        no_trump=statement.no_trump or stays_none,
    )


def with_figures(deal: Deal, statement: Statement, table: Table) -> Deal:
    """The deal with the statement's meld, tricks and note. Call it after `with_contract`."""
    if whole := [value for value in statement.meld if not value.adds]:
        deal = deal._replace(meld=merged_meld(deal, whole, table))
    for forgotten in (value for value in statement.meld if value.adds):
        deal = deal._replace(meld=added_meld(deal, forgotten, table))
    if statement.tricks:
        deal = deal._replace(tricks=merged_tricks(deal, statement.tricks, table))
    elif statement.meld and not deal.ending and is_short(tally_up(deal, table).bidders_meld, table.sheet):
        deal = deal._replace(tricks={})  # short meld is an ending too
    return deal if statement.note is None else deal._replace(note=statement.note)


def _with_partner(deal: Deal, was: Deal, statement: Statement, table: Table) -> Deal:
    if statement.partner and statement.partner == deal.bidder:
        raise ScorepadError(
            f"{table.names[statement.partner]} is the bidder. Name another player, or none to play alone."
        )
    if statement.partner is not None:
        return deal._replace(partner=statement.partner or deal.bidder or deal.dealer)
    if deal.partner and deal.partner == was.bidder:  # whoever has the bid now plays alone
        return deal._replace(partner=deal.bidder)
    return deal._replace(partner=None) if deal.partner == deal.bidder else deal


def _with_tricks_following(deal: Deal, was: Deal, table: Table) -> Deal:
    """With a called partner, tricks stay with the bidders and the defenders, whoever those now are."""
    if not (table.sheet.called_partner and was.bidder):
        return deal
    now = {deal.bidder in members(team): team for team in teams(deal, table).values()}
    tricks = {now[was.bidder in members(team)]: taken for team, taken in deal.tricks.items()}
    return deal._replace(tricks=tricks)


def exchanged(deal: Deal, one: Who, other: Who) -> Deal:
    """These two sides' meld and tricks exchanged. A player's own goes to the player beside them."""
    opposite = dict(zip(one + other, other + one, strict=True))

    def moved(who: Who) -> Who:
        return tuple(opposite.get(seat, seat) for seat in who)

    return deal._replace(
        meld={moved(who): hands for who, hands in deal.meld.items()},
        tricks={moved(who): taken for who, taken in deal.tricks.items()},
    )


def _with_stuck_dealer(deal: Deal, table: Table) -> Deal:
    check_there_is_bidding(table.sheet)
    if not table.sheet.dealer_stuck:
        raise ScorepadError(
            f"the dealer is not stuck {table.sheet.under('dealer_stuck')}. Give the bid, or `pass` if "
            "nobody bid.\n"
            "To stick the dealer: scorepad edit --rule dealer_stuck=true"
        )
    return deal._replace(bidder=deal.dealer, bid=stuck_bid(table.sheet))


def _with_auction(deal: Deal, statement: Statement, table: Table) -> Deal:
    if statement.bidder or statement.bid is not None:
        raise ScorepadError("--auction works out the bidder and the bid. Give it or the bid, not both.")
    if won := run_auction(statement.auction, deal.dealer, table):
        return deal._replace(auction=statement.auction, bidder=won.bidder, bid=won.bid)
    if statement.ending not in (None, Result.PASSED_OUT):
        raise ScorepadError(f"everybody passed, so the deal cannot end as {statement.ending}. Drop one.")
    return Deal(deal.dealer, auction=statement.auction, ending=Result.PASSED_OUT, note=deal.note)


def _with_ending(deal: Deal, statement: Statement, sheet: Sheet) -> Deal:
    """An ending clears tricks, and tricks clear an ending, unless it is one that has both."""
    if statement.ending:
        scores = {**deal.scores, **statement.scores} if statement.scores else {}
        tricks = deal.tricks if deal.ending == statement.ending and deal.by == statement.by else {}
        return deal._replace(ending=statement.ending, by=statement.by, tricks=tricks, scores=scores)
    is_played_now = statement.tricks and not keeps_its_tricks(deal.ending, sheet)
    if is_played_now or (deal.ending == Result.PASSED_OUT and (deal.bidder or deal.bid)):
        return deal._replace(ending=None, by=None, scores={})
    return deal


def _owners(values: Sequence[StatedMeld | StatedTricks], what: str, deal: Deal, table: Table) -> list[Who]:
    """The player or side that each value belongs to. Without names, the bidders' comes first."""
    named = [value.who for value in values if value.who]
    if len(named) == len(values):
        return named
    example = quoted(f"-{what[0]} {table.players[0]}={next(value for value in values if not value.who)}")
    if len(values) == 1 and what == "tricks" and deal.by and deal.ending == Result.CLAIM:
        return [deal.by]
    in_turn = table.sides_from(deal.bidder) if deal.bidder else []
    if what == "tricks":
        in_turn = list(dict.fromkeys(map(teams(deal, table).__getitem__, in_turn)))
    if named or len(in_turn) != 2:
        reason = f"with {NUMBERS[len(in_turn)]} sides" if in_turn else "with no bidder"
        reason = "when another has one" if named else reason
        raise ScorepadError(f"every {what} value needs its name {reason}, as in {example}.")
    if len(values) > 2 or (what == "meld" and len(values) == 1):
        adding = " To add figures, put + between them." if len(values) > 2 else ""
        raise ScorepadError(
            f"{what} without names is one value for each side, bidders first, but {len(values)} came.\n"
            f"Give both sides', or say whose it is, as in {example}.{adding}"
        )
    return in_turn[: len(values)]


def merged_meld(deal: Deal, values: Sequence[StatedMeld], table: Table) -> dict[Who, Hands]:
    owned = zip(_owners(values, "meld", deal, table), values, strict=True)
    if table.sheet.stock:
        return _declared_in_turn(deal, list(owned), table)
    shares = [share for who, value in owned for share in _shares(who, value, deal, table)]
    given = once_each(shares, "meld", table)
    meld = dict(deal.meld)
    for who, value in given.items():
        side, names = table.side_of(who), table.names
        if who != side and side in given:
            raise ScorepadError(f"meld is given for both {names[side]} and {names[who]} alone. Keep one.")
        partner_has_own = any(other in given or other in deal.meld for other in members(side) if other != who)
        own = who != side and (value.own or partner_has_own)
        replaced = [side] if own else members(side)
        meld = {other: hands for other, hands in meld.items() if other not in replaced}
        meld[who if own else side] = value.hands
    return meld


def _declared_in_turn(deal: Deal, owned: list[tuple[Who, StatedMeld]], table: Table) -> dict[Who, Hands]:
    """Merge two-hand meld. The latest player to declare is put last, so that a bare +20 goes to them."""
    meld = dict(deal.meld)
    for who, value in once_each(owned, "meld", table).items():
        earlier = [hand for hand in meld.pop(who, ()) if value.follows and hand.terms != (0,)]
        meld[who] = (*earlier, *value.hands)
    return meld


def added_meld(deal: Deal, more: StatedMeld, table: Table) -> dict[Who, Hands]:
    """Add forgotten meld to the player's entry, or else the side's; without a name, to the last entry."""
    if table.sheet.stock and (player := more.who or next(reversed(list(deal.meld)), None)) and deal.meld:
        return _declared_in_turn(deal, [(player, more._replace(follows=True))], table)
    who = entry_to_add_to(deal, more, table)
    *others, last = deal.meld[who]
    if last.cards:
        _check_apart(last.cards, more, deal.trump, table.sheet)
    return {**deal.meld, who: (*others, with_more(last, more.hands[0]))}


def entry_to_add_to(deal: Deal, more: StatedMeld, table: Table) -> Who:
    entries = (more.who, table.side_of(more.who)) if more.who else reversed(list(deal.meld))
    if who := next((who for who in entries if who in deal.meld), None):
        return who
    name = table.names.get(more.who or (), "")
    whose = f" for {name}" if name else ""
    here = " Enter it without the +." if deal.bid else ""
    raise ScorepadError(
        f"this deal has no meld{whose} to add {more} to.{here}\n"
        f"For an earlier deal, type: edit N -m {as_typed(name or 'WHO')}={for_a_shell(more.typed)}"
    )


def _check_apart(cards: tuple[Card, ...], more: StatedMeld, trump: Suit | None, sheet: Sheet) -> None:
    """Refuse added meld that would combine with the cards, as a second pinochle makes a double."""
    held = {meld.name for suit in SUITS if trump in (None, suit) for meld in melds_in(cards, suit, sheet)}
    added = {term.name for term in more.hands[0].terms if isinstance(term, Named)}
    doubles = any(not sheet.chart[name].shape.small for name in held & added)
    shares = any("run" in one and "royal_marriage" in other for one, other in ((added, held), (held, added)))
    if doubles or shares:
        raise ScorepadError(
            f"{quoted(more.typed)} cannot simply be added to {spelled(cards)}, as they count together.\n"
            "Type the whole hand again, without the +."
        )


def _shares(who: Who, value: StatedMeld, deal: Deal, table: Table) -> list[tuple[Who, StatedMeld]]:
    """The value and its owner; or, if it has a hand for each partner, each hand and its player."""
    side = table.side_of(who)
    if not 1 < len(value.hands) == len(side):
        return [(who, value)]
    if value.own and who != side:
        raise ScorepadError(
            f"{quoted(str(value))} is two hands, but {table.names[who]} has only one. Enter each in turn."
        )
    partners = table.partners_from(who if who != side else deal.bidder or side, side)
    return [(player, StatedMeld(player, (hand,))) for player, hand in zip(partners, value.hands, strict=True)]


def merged_tricks(deal: Deal, values: Sequence[StatedTricks], table: Table) -> dict[Who, Taken]:
    team = teams(deal, table)
    owned = zip(_owners(values, "tricks", deal, table), values, strict=True)
    said = once_each([(team[table.side_of(who)], value.taken) for who, value in owned], "tricks", table)
    given: dict[Who, Taken] = {who: table.sheet.trick_total if t == "all" else t for who, t in said.items()}
    if "all" in said.values() and deal.ending != Result.CLAIM:
        given |= {who: "none" for who in team.values() if who not in given}
    joined = {**deal.tricks, **given}
    try:
        trick_points(joined, team, deal.bidder, table)
    except ScorepadError:
        if len(given) >= len(set(team.values())) - 1:
            return given  # a correction: the rest is worked out afresh
    return joined
