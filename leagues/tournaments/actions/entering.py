"""Entering a tournament, and withdrawing from it."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.players.models import Player
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Stage, Withdrawal

MAX_ENTRIES = 256


def enter(player: Player, tournament_id: str) -> Entry:
    """Enter an online tournament. Doing so again changes nothing, except to take back a withdrawal."""
    with locked_tournament(tournament_id) as loaded:
        tournament, entry = loaded.tournament, loaded.entry_of(player)
        if entry and not entry.withdrawal:
            return entry
        if not tournament.is_online or tournament.kind == Kind.TOUR:
            raise Forbidden("no_entry", _("Players cannot enter this tournament by themselves."))
        if entry and entry.withdrawal != Withdrawal.OWN:
            raise Forbidden("removed", _("You have been taken out of this tournament."))
        if tournament.stage != Stage.QUALIFYING:
            raise Conflict("entries_closed", _("Entries have closed."))
        if entry:
            reinstate(entry)
            return entry
        if tournament.kind == Kind.HOSTED and len(loaded.entries) >= MAX_ENTRIES:
            raise Conflict("tournament_full", _("This tournament is full: it has %d entries.") % MAX_ENTRIES)
        return tournament.entries.create(player=player)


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
    if not entry.withdrawal:
        entry.is_ranked = not loaded.tournament.is_qualifying
    entry.withdrawal = why
    entry.save(update_fields=["withdrawal", "is_ranked"])


def reinstate(entry: Entry) -> None:
    """Put an entry back in a locked tournament, with the games that it had bowled."""
    entry.withdrawal, entry.is_ranked = "", True
    entry.save(update_fields=["withdrawal", "is_ranked"])


def own_entry(loaded: LoadedTournament, player: Player) -> Entry:
    entry = loaded.entry_of(player)
    if entry is None or not loaded.tournament.is_online:
        raise Forbidden("not_entered", _("Enter the tournament first."))
    if entry.withdrawal:
        raise Conflict("withdrawn", _("You are no longer in this tournament."))
    return entry
