"""Paying the prizes into the winners' accounts, handing over the cash, and reversing either."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from leagues.accounting.prize_cash import PrizeEnvelope
from leagues.models import LedgerEntry
from leagues.models.money import CASH_SOURCE, MAX_NOTE_LENGTH
from leagues.money.access import locked_money
from leagues.money.posting import Kind, new_entry, post, reversal_of
from leagues.prizes.payout import PRIZE_SOURCE, Payout


def pay_prizes(organizer: Player, league_id: str, version: str) -> None:
    """Credit each winner with their prizes. Once that is done, correct only the entries that are wrong."""
    with _payout_as_seen(organizer, league_id, version) as payout:
        if payout.obstacles:
            raise Conflict("prizes_undecided", " ".join(payout.obstacles))
        if payout.is_paid and not payout.is_out_of_date:
            raise Conflict("prizes_paid", _("The prizes have been paid out already."))
        lacking = {
            (share.winner, f"{PRIZE_SOURCE}{pot.prizes[0].id}", share.cents): payout.plan.title_of(pot)
            for pot in payout.plan.pots
            for share in pot.shares
        }
        entries = []
        for account, posted in payout.entries.items():
            for entry in posted:
                if lacking.pop((account, entry.source, entry.cents), None) is None:
                    entries.append(reversal_of(entry, _("The results, the prize list or the fund changed.")))
        for (account, source, cents), title in lacking.items():
            note = Truncator(title).chars(MAX_NOTE_LENGTH)
            entries.append(new_entry(Kind.PRIZE, cents, account_id=account, source=source, note=note))
        post(payout.league, entries, organizer)


def hand_over_cash(organizer: Player, league_id: str, version: str) -> None:
    """Record that the winners have had their prizes in cash, less the arrears that were kept back."""
    with _payout_as_seen(organizer, league_id, version) as payout:
        if payout.is_out_of_date:
            raise Conflict("prizes_changed", _("The prizes have changed. Post the difference first."))
        if not payout.envelopes:
            raise Conflict("no_cash_due", _("No winner has any prize money to collect."))
        entries = [entry for envelope in payout.envelopes for entry in _entries_for(envelope, version)]
        post(payout.league, entries, organizer)


def reverse_prizes(organizer: Player, league_id: str, version: str) -> None:
    """Put the prizes back in the fund. A winner who has been handed cash then owes it."""
    with _payout_as_seen(organizer, league_id, version) as payout:
        _reverse(payout, [entry for posted in payout.entries.values() for entry in posted], organizer)


def reverse_cash(organizer: Player, league_id: str, version: str) -> None:
    with _payout_as_seen(organizer, league_id, version) as payout:
        _reverse(payout, payout.cash_entries, organizer)


def _entries_for(envelope: PrizeEnvelope, version: str) -> Iterator[LedgerEntry]:
    entry = partial(new_entry, source=f"{CASH_SOURCE}{version}:{envelope.account}")
    yield entry(Kind.PAYOUT, envelope.drawn, account_id=envelope.account, note=_("Prize money"))
    for account, cents in envelope.arrears.items():
        yield entry(Kind.PAYMENT, cents, account_id=account, note=_("Kept back from the team's prize money"))


def _reverse(payout: Payout, entries: Collection[LedgerEntry], organizer: Player) -> None:
    if not entries:
        raise Conflict("nothing_to_reverse", _("There is nothing to reverse."))
    post(payout.league, [reversal_of(entry, _("The payout was reversed.")) for entry in entries], organizer)


@contextmanager
def _payout_as_seen(organizer: Player, league_id: str, version: str) -> Iterator[Payout]:
    with locked_money(organizer, league_id) as league:
        payout = Payout(league)
        if version != payout.version:
            problem = _("The prizes or the ledger changed while you were looking, so nothing was posted.")
            raise Conflict("stale_payout", problem)
        yield payout
