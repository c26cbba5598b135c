"""Erases a deleted player's name from every place where a tournament keeps it."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from bowling_site.account.scrubbing import Scrubber
from games.notifications.models import Notice
from games.players.actions import anonymous_name
from games.players.models import Player
from leagues.tournaments.loading import find_tournament
from leagues.tournaments.models import Amendment, Entry, Tournament
from leagues.tournaments.notices.sending import topic_of


def tournaments_that_name(player: Player) -> list[str]:
    entered = Entry.objects.filter(player=player).values_list("tournament", flat=True)
    amended = Amendment.objects.filter(by=player).values_list("tournament", flat=True)
    return sorted({*entered, *amended, *player.organized_tournaments.values_list("id", flat=True)})


@transaction.atomic
def erase_names(tournament_id: str, player: Player, league_names: Collection[str] = ()) -> None:
    """Replace the player's names in one tournament. Their scores stay.

    An entry that was only typed is theirs if it has their name in the tournament's league, or if they typed
    their own. Anywhere else it could be a namesake's.
    """
    tournament, erased = find_tournament(tournament_id, lock=True), anonymous_name(player)
    is_organizer = tournament.organizer_id == player.pk
    is_typed = Q(given_name__in=league_names)
    if is_organizer:
        is_typed |= Q(given_name__iexact=player.username)
    own = tournament.entries.filter(Q(player=player) | Q(is_typed, player=None, bot=None))
    others = [entry.name for entry in tournament.entries.exclude(pk__in=own).select_related("player")]
    if not is_organizer:
        others.append(tournament.name)
    names = [player.username.lower(), *league_names, *own.values_list("given_name", flat=True)]
    scrubber = Scrubber(names, erased, others=others)
    scrubber.scrub(Tournament.objects.filter(id=tournament_id), "name")
    scrubber.scrub(tournament.amendments.all(), "reason", "changes")
    scrubber.scrub(Notice.objects.filter(topic=topic_of(tournament_id)), "text")
    own.exclude(given_name="").update(given_name=erased)
