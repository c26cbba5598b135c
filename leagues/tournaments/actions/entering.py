"""Entering a tournament, and withdrawing from it."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, Refusal
from games.players.guests import SignUpRequired, guests_welcome
from games.players.models import Player
from leagues.tournaments import deadlines
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Tournament, Withdrawal

MAX_ENTRIES = 256
# Every write loads all the entries, so even the site's own tournament has a limit.
MAX_DAILY_ENTRIES = 1024


def enter(player: Player, tournament_id: str) -> Entry:
    """Enter an online tournament. Doing so again changes nothing, except to take back a withdrawal."""
    with locked_tournament(tournament_id) as loaded:
        entry = loaded.entry_of(player)
        if entry and not entry.withdrawal:
            return entry
        if refusal := refusal_to_enter(loaded.tournament, player, entry, entry_count=len(loaded.entries)):
            raise refusal
        if entry:
            entry.come_back()
        else:
            entry = loaded.tournament.entries.create(player=player)
    # Its average is fixed as the tournament is brought up to date.
    entry.refresh_from_db()
    return entry


def refusal_to_enter(
    tournament: Tournament, player: Player | None, entry: Entry | None, *, entry_count: int | None = None
) -> Refusal | None:
    """Say why a player may not enter, or come back to the entry that they have. No player means a visitor.

    The pages ask this too, so that they offer no button that would be refused. Signing up comes last,
    since it is worth doing only if nothing else is in the way. Give `entry_count` to save a query.
    """
    if not tournament.is_online or tournament.kind == Kind.TOUR:
        return Forbidden("no_entry", _("Players cannot enter this tournament by themselves."))
    if entry and entry.withdrawal == Withdrawal.REMOVED:
        return Forbidden("removed", _("You have been taken out of this tournament."))
    if deadlines.has_closed(tournament):
        return Conflict("entries_closed", _("Entries have closed."))
    if player and tournament.bars(player):
        detail = _(
            "An admin has marked your account for unfair play, so you cannot enter public tournaments."
        )
        return Forbidden("marked", detail)
    limit = MAX_DAILY_ENTRIES if tournament.kind == Kind.DAILY else MAX_ENTRIES
    if entry is None and (tournament.entries.count() if entry_count is None else entry_count) >= limit:
        return Conflict("tournament_full", _("This tournament is full: it has %d entries.") % limit)
    return _refusal_of_a_guest(tournament, player)


def _refusal_of_a_guest(tournament: Tournament, player: Player | None) -> SignUpRequired | None:
    if player and not player.is_guest:
        return None
    # In a public one, a stranger could take try after try under new names.
    if tournament.is_public and tournament.kind == Kind.HOSTED:
        return SignUpRequired(_("A guest cannot enter a public tournament. Sign up first."))
    return None if player or guests_welcome() else SignUpRequired()


def withdraw(player: Player, tournament_id: str) -> None:
    """Leave a tournament, and resign any game in it. Withdrawing again changes nothing."""
    with locked_tournament(tournament_id) as loaded:
        entry = loaded.entry_of(player)
        if not (entry and entry.withdrawal):
            entry = own_entry(loaded, player)
            if loaded.tournament.is_over:
                raise Conflict("tournament_over", _("This tournament is over."))
            entry.go_out(Withdrawal.OWN)
    bring_up_to_date(tournament_id)


def own_entry(loaded: LoadedTournament, player: Player) -> Entry:
    entry = loaded.entry_of(player)
    if entry is None or not loaded.tournament.is_online:
        raise Forbidden("not_entered", _("Enter the tournament first."))
    if entry.withdrawal:
        raise Conflict("withdrawn", _("You are no longer in this tournament."))
    return entry
