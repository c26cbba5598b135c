"""Deletes an account. The player's row stays, anonymized, because other people's games have its seats."""

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import CASCADE, Q
from django.utils.translation import gettext as _

from bowling_site.account import league_names, tournament_names
from bowling_site.account.relations import label_of, relations_to, rows_pointing_at
from bowling_site.account.scrubbing import Scrubber
from games.core.errors import Conflict
from games.core.pruning import delete_in_batches
from games.notifications.models import Notice
from games.players.actions import anonymize, anonymous_name
from games.players.models import Invitation, Player
from games.players.sessions import end_sessions
from games.ratings.models import Report
from games.scorebook.actions.deleting import delete_every_visit
from games.tables.actions.companions import forget_companions
from games.tables.actions.leaving import leave_every_table
from leagues.core.lock import locked_league
from leagues.rosters.actions.joining import leave
from leagues.tournaments.actions.leaving import leave_every_tournament, stop_running_tournaments

# Rows whose key to the player is CASCADE are deleted, except the admins' audit trail. PROTECT keeps a row.
KEPT = {"admin.logentry.user"}


def delete_account(player: Player) -> None:
    """Delete in repeatable steps that each commit, since no table may be locked under a league's lock."""
    stop_organizing(player)
    stop_running_tournaments(player)
    leave_every_tournament(player)
    leave_every_table(player)
    for league_id in league_names.leagues_that_name(player):
        leave_league(player, league_id)
    for tournament_id in tournament_names.tournaments_that_name(player):
        tournament_names.erase_names(tournament_id, player)
    addresses = [player.email, *EmailAddress.objects.filter(user=player).values_list("email", flat=True)]
    scrubber = Scrubber([player.username.lower(), *addresses], anonymous_name(player))
    erase_notices(player, scrubber)
    erase_personal_data(player, scrubber)


@transaction.atomic
def stop_organizing(player: Player) -> None:
    """Give up organizing every league, or else none. A league with nobody else in it is deleted."""
    league_names.link_other_seasons(player)
    for league_id in list(player.organized_leagues.order_by("season", "pk").values_list("pk", flat=True)):
        with locked_league(league_id) as league:
            is_orphan = not league.organizers.exclude(pk=player.pk).filter(is_active=True).exists()
            others = league.bowlers.listed().exclude(id__in=league_names.entries_of(player))
            if is_orphan and others.exists():
                detail = _("You are the only organizer of %s. Add another in its settings first.") % league
                raise Conflict("last_organizer", detail)
            league_names.erase_names(league, player)
            league.organizers.remove(player)
        if is_orphan:
            league.delete()


def leave_league(player: Player, league_id: str) -> None:
    with locked_league(league_id) as league:
        league_names.erase_names(league, player)
        for bowler in league.bowlers.filter(player=player):
            leave(league, bowler)
        entries = league.bowlers.filter(former_player=player)
        entries.exclude(id__in=league.bowlers.listed()).delete()
        entries.update(former_player=None)


def erase_notices(player: Player, scrubber: Scrubber) -> None:
    """Hold no notice while waiting for another. A tournament writes several, in an order of its own."""
    delete_in_batches(Notice.objects.filter(Q(player=player) | Q(sender=player)))
    scrubber.scrub_matching(Notice.objects.all(), "text")


@transaction.atomic
def erase_personal_data(player: Player, scrubber: Scrubber) -> None:
    # A session holds the name that was typed to sign in.
    end_sessions(player)
    delete_dependants(player)
    forget_companions(player)
    scrubber.scrub_matching(LogEntry.objects.all(), "object_repr", "change_message")
    scrubber.scrub_matching(Invitation.objects.all(), "note")
    scrubber.scrub_matching(Report.objects.all(), "note")
    anonymize(player)


def delete_dependants(player: Player) -> None:
    delete_every_visit(player)
    for relation in relations_to(Player):
        if relation.on_delete is CASCADE and label_of(relation) not in KEPT:
            rows_pointing_at(player, relation).delete()
