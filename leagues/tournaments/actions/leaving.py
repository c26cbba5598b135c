"""What becomes of a player's tournaments when they are marked or suspended, or leave the site.

Each step commits by itself and can be repeated. Call these with no lock held, since they lock tables.
"""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.players.models import Player
from leagues.models import Venue
from leagues.tournaments.actions.calling_off import call_off
from leagues.tournaments.actions.lock import locked_row, locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date
from leagues.tournaments.models import Entry, Kind, Stage, Tournament, Withdrawal


def on_suspension_changed(player: Player, **_signal: object) -> None:
    # After the commit, since no tournament may be locked while a player's row is.
    transaction.on_commit(lambda: review_entries(player), robust=True)


def review_entries(player: Player, **_signal: object) -> None:
    """Bringing a tournament up to date takes a barred player out of it, or puts them back."""
    tournament_ids = _ids(_unfinished().filter(entries__player=player))
    # So the sweep does any that this process does not live to do.
    for tournament_id in tournament_ids:
        Tournament.objects.filter(id=tournament_id).update(due_at=timezone.now())
    for tournament_id in tournament_ids:
        bring_up_to_date(tournament_id)


def leave_every_tournament(player: Player) -> None:
    """Withdraw from the unfinished online tournaments. At an alley, the organizer says who is out."""
    for tournament_id in _ids(_unfinished().filter(entries__player=player, venue=Venue.ONLINE)):
        with locked_tournament(tournament_id) as loaded:
            entry = loaded.entry_of(player)
            if entry and entry.withdrawal != Withdrawal.REMOVED and not loaded.tournament.is_over:
                entry.go_out(Withdrawal.OWN)
        bring_up_to_date(tournament_id)


def stop_running_tournaments(organizer: Player) -> None:
    """Call off those that cannot end without their organizer. One that has a closing time runs itself."""
    needs_organizer = Q(closes_at=None) | ~Q(venue=Venue.ONLINE)
    for tournament_id in _ids(_unfinished().filter(needs_organizer, organizer=organizer)):
        with locked_tournament(tournament_id) as loaded:
            tournament = loaded.tournament
            if tournament.stage == Stage.QUALIFYING or not (tournament.is_online or tournament.is_over):
                call_off(loaded)
        bring_up_to_date(tournament_id)


def detach_entries(guest: Player) -> None:
    """Leave a guest's name in place of their account, so that the others keep their places and matches."""
    for tournament_id in _ids(Tournament.objects.filter(entries__player=guest)):
        with locked_row(tournament_id) as tournament:
            tournament.entries.filter(player=guest).update(player=None, given_name=guest.username)


def deserted_tournaments() -> QuerySet[Tournament]:
    """List the tour stops and daily opens that are over, and whose people were all guests who have gone."""
    players = Entry.objects.filter(tournament=OuterRef("pk"), player__isnull=False)
    ended = Tournament.objects.filter(kind__in=(Kind.TOUR, Kind.DAILY), finished_at__isnull=False)
    return ended.filter(~Exists(players))


def _unfinished() -> QuerySet[Tournament]:
    return Tournament.objects.exclude(stage__in=(Stage.FINISHED, Stage.CALLED_OFF))


def _ids(tournaments: QuerySet[Tournament]) -> list[str]:
    return list(tournaments.values_list("id", flat=True))
