"""Entering a tournament, and withdrawing from it."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.players.guests import SignUpRequired
from games.players.models import Player
from leagues.tournaments import deadlines
from leagues.tournaments.access import admits_guests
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
        if entry is None:
            _check_may_enter(loaded.tournament, player)
            _check_has_room(loaded)
            entry = loaded.tournament.entries.create(player=player)
        elif entry.withdrawal == Withdrawal.REMOVED:
            raise Forbidden("removed", _("You have been taken out of this tournament."))
        elif entry.withdrawal:
            _check_may_enter(loaded.tournament, player)
            entry.come_back()
    # Its average is fixed as the tournament is brought up to date.
    entry.refresh_from_db()
    return entry


def _check_may_enter(tournament: Tournament, player: Player) -> None:
    if not tournament.is_online or tournament.kind == Kind.TOUR:
        raise Forbidden("no_entry", _("Players cannot enter this tournament by themselves."))
    if player.is_guest and not admits_guests(tournament):
        raise SignUpRequired(_("A guest cannot enter a public tournament. Sign up first."))
    if tournament.bars(player):
        detail = _(
            "An admin has marked your account for unfair play, so you cannot enter public tournaments."
        )
        raise Forbidden("marked", detail)
    if deadlines.has_closed(tournament):
        raise Conflict("entries_closed", _("Entries have closed."))


def _check_has_room(loaded: LoadedTournament) -> None:
    limit = MAX_DAILY_ENTRIES if loaded.tournament.kind == Kind.DAILY else MAX_ENTRIES
    if len(loaded.entries) >= limit:
        raise Conflict("tournament_full", _("This tournament is full: it has %d entries.") % limit)


def withdraw(player: Player, tournament_id: str) -> None:
    """Leave a tournament, and resign any game in it. Withdrawing again changes nothing."""
    with locked_tournament(tournament_id) as loaded:
        entry = loaded.entry_of(player)
        if not (entry and entry.withdrawal):
            take_out(loaded, own_entry(loaded, player), Withdrawal.OWN)
    bring_up_to_date(tournament_id)


def take_out(loaded: LoadedTournament, entry: Entry, why: Withdrawal) -> None:
    """Take an entry out of a locked tournament. The sweep ends any game that it is in."""
    if loaded.tournament.is_over:
        raise Conflict("tournament_over", _("This tournament is over."))
    entry.go_out(why)


def own_entry(loaded: LoadedTournament, player: Player) -> Entry:
    entry = loaded.entry_of(player)
    if entry is None or not loaded.tournament.is_online:
        raise Forbidden("not_entered", _("Enter the tournament first."))
    if entry.withdrawal:
        raise Conflict("withdrawn", _("You are no longer in this tournament."))
    return entry
