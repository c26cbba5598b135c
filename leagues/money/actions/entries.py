"""Recording payments and other entries, and reversing mistakes."""

from collections.abc import Sequence
from hashlib import sha256

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.keys import new_secret
from games.players.models import Player
from leagues.core.access import find_league
from leagues.core.lookups import find
from leagues.models import League, LedgerEntry, MoneyAccount
from leagues.models.money import LedgerEntryQuerySet
from leagues.money.access import locked_money
from leagues.money.balances import balances_of
from leagues.money.drafts import Batch, Draft, checked_note
from leagues.money.posting import Kind, post, reversal_of

# How the source begins of the entries that one press or one request made.
REQUEST_SOURCE = "request:"


def last_entry_id(league: League) -> int:
    """Give what a page or a program sends back as `seen`, when it records money."""
    return _with_next_season(league).last_id()


def record_entries(
    organizer: Player,
    league_id: str,
    drafts: Sequence[Draft],
    *,
    seen: int | None = None,
    request_id: str = "",
) -> list[LedgerEntry]:
    """Record all of these, or none. Repeating a request returns the entries that it already made.

    `seen` is the last entry's id when the organizer looked. If the same money may have been recorded since
    then, nothing is saved.
    """
    request = f"{REQUEST_SOURCE}{_digest(request_id or new_secret())}:"
    source = request + _digest(repr(list(drafts)))
    with locked_money(organizer, league_id) as league:
        if made := list(league.ledger.filter(source__startswith=request, reverses=None)):
            if made[0].source != source:
                raise Conflict("request_reused", _("That request_id was used for other entries."))
            return made
        # A late payment may be on its way into the next season at this moment.
        for following in League.objects.filter(previous=league).values_list("id", flat=True):
            find_league(following, lock=True)
        if seen is not None:
            _check_nothing_new(league, drafts, seen)
        batch = Batch(league)
        for draft in drafts:
            batch.add(draft, source)
        return post(league, batch.entries, by=organizer)


def reverse_entry(
    organizer: Player, league_id: str, entry_id: int, note: str = "", *, with_others: bool = False
) -> list[LedgerEntry]:
    """Undo an entry by adding its opposite, and `with_others` those recorded with it. Return the reversals.

    It happens once. An envelope of prize money is always reversed whole.
    """
    with locked_money(organizer, league_id) as league:
        entry = reversible_entry(league, entry_id)
        entries = [entry, *recorded_with(entry)] if with_others or entry.is_prize_cash else [entry]
        note = checked_note(note)
        post(league, [reversal_of(each, note) for each in entries if not each.is_reversed], by=organizer)
        undone = Q(reverses__source=entry.source) if entry.is_prize_cash else Q(reverses__in=entries)
        return list(league.ledger.filter(undone).for_listing())


def reversible_entry(league: League, entry_id: int) -> LedgerEntry:
    entries = league.ledger.for_listing().filter(id=entry_id)
    entry = find(entries, "no_such_entry", _("This league's ledger has no such entry."))
    if entry.reverses_id:
        raise Conflict("is_reversal", _("This is itself a reversal. Record the entry again instead."))
    if entry.kind in LedgerEntry.DERIVED:
        problem = _(
            "The site works this entry out, and corrects it by itself. To forgive a debt, write it off."
        )
        raise Conflict("is_derived", problem)
    return entry


def recorded_with(entry: LedgerEntry) -> list[LedgerEntry]:
    """List the other standing entries that the same press made, such as the rest of a team's envelope."""
    others = entry.league.ledger.standing().filter(source=entry.source).exclude(id=entry.id)
    return list(others.exclude(source="").exclude(kind__in=LedgerEntry.DERIVED).for_listing())


def _with_next_season(league: League) -> LedgerEntryQuerySet:
    """Find the entries of a season and of the next, in either of which its debts can be paid."""
    seasons = League.objects.filter(Q(id=league.id) | Q(previous=league))
    return LedgerEntry.objects.filter(league__in=seasons)


def _check_nothing_new(league: League, drafts: Sequence[Draft], seen: int) -> None:
    newer = _with_next_season(league).filter(id__gt=seen).exclude(kind=Kind.FEE)
    if not newer.exists():
        return
    teams = {draft.team_id for draft in drafts}
    accounts = [draft.account_id for draft in drafts if draft.account_id]
    accounts += league.money_accounts.filter(merged__in=accounts).values_list("id", flat=True)
    accounts += [each.account.id for each in balances_of(league) if each.team and each.team.id in teams]
    successors = MoneyAccount.objects.filter(carried_from__in=accounts)
    accounts += successors.values_list(Coalesce("merged_into", "id"), flat=True)
    kinds = [draft.kind for draft in drafts if not (draft.account_id or draft.team_id)]
    leagues_own = Q(league=league, account=None, kind__in=kinds)
    if newer.filter(Q(id__in=newer.of_accounts(*accounts)) | leagues_own).exists():
        problem = _(
            "Nothing was saved, because money has been recorded here since you opened this page. "
            "Check the new figures, and save again only if yours is other money."
        )
        raise Conflict("stale_ledger", problem)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
