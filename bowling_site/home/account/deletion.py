"""Deleting an account. Its row stays, with nothing of the person, for the seats in other people's games."""

from contextlib import suppress

from django.db import transaction
from django.db.models import CASCADE, Value
from django.db.models.functions import Concat
from django.utils.translation import gettext as _

from bowling_site.home.account.relations import label_of, relations_to
from games.notifications.models import Notice
from games.players.actions import erase, erased_name
from games.players.models import Player
from games.refusals import NotNow
from games.tables.actions.leaving import resign
from games.tables.notices import topic_of
from leagues.actions.lock import locked_league
from leagues.actions.people import withdraw

# Not theirs alone: the admins' audit trail, and what other players' ratings and records are worked from.
KEPT = {"admin.logentry.user", "scorebook.record.player", "scorebook.rivalry.opponent"}


def delete_account(player: Player) -> None:
    """Each step commits by itself, as no table may be locked under a league's lock. All can be done again."""
    step_down(player)
    for table_id in list(player.seats.filter(finished_at=None).values_list("table", flat=True)):
        with suppress(NotNow):  # it has just ended
            resign(table_id, player)
    for league_id in list(player.league_entries.values_list("league", flat=True)):
        leave_nameless(player, league_id)
    forget(player)


@transaction.atomic
def step_down(player: Player) -> None:
    """From every league, or else from none. One that has nobody else in it goes too."""
    for league_id in list(player.organized_leagues.order_by("pk").values_list("pk", flat=True)):
        with locked_league(league_id) as league:
            league.organizers.remove(player)
            is_orphan = not league.organizers.filter(is_active=True).exists()
            if is_orphan and league.bowlers.exclude(player=player).exists():
                detail = _("You are the only organizer of %s. Add another in its settings first.") % league
                raise NotNow("last_organizer", detail)
        if is_orphan:
            league.delete()


def leave_nameless(player: Player, league_id: str) -> None:
    with locked_league(league_id) as league:
        for bowler in league.bowlers.filter(player=player):
            if league.team_size == 1:
                league.teams.filter(name=bowler.name).update(name=erased_name(player))
            bowler.name = erased_name(player)
            withdraw(league, bowler)


@transaction.atomic
def forget(player: Player) -> None:
    # Other people's notices of these games have the name in their text.
    topics = Concat(Value(topic_of("")), "table")
    Notice.objects.filter(topic__in=player.seats.values(topic=topics)).delete()
    for relation in relations_to(Player):
        if relation.on_delete is CASCADE and label_of(relation) not in KEPT:
            relation.field.model._base_manager.filter(**{relation.field.name: player}).delete()
    erase(player)
