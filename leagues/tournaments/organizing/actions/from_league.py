"""Starts a tournament from a league's bowlers, with the averages that their handicaps now come from."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from games.notifications.actions import notify
from games.notifications.models import NoticeKind
from games.players.blocks import blocked_either_way
from games.players.models import Player
from leagues.core.access import league_for_organizer
from leagues.core.figures import figures_of
from leagues.core.names import normalize_name
from leagues.models import Bowler, League
from leagues.rosters.identity import MAX_NAME_LENGTH
from leagues.tournaments.actions.entering import MAX_ENTRIES
from leagues.tournaments.hosting.actions import host_tournament
from leagues.tournaments.hosting.terms import require
from leagues.tournaments.models import Entry, Tournament


@dataclass(frozen=True, slots=True)
class Candidate:
    """A bowler who could be entered."""

    bowler: Bowler
    average: int | None

    def __str__(self) -> str:
        return self.bowler.name if self.average is None else f"{self.bowler.name} ({self.average})"


def candidates(organizer: Player, league: League) -> list[Candidate]:
    """List the league's present bowlers. Online, each needs an account that the organizer may write to."""
    bowlers = league.bowlers.filter(has_left=False).select_related("player")
    if league.is_online:
        bowlers = bowlers.filter(player__is_active=True).exclude(player__in=blocked_either_way(organizer))
    used = {pk: own.next_week for pk, own in figures_of(league).bowlers.items()}
    return [Candidate(each, week.average if (week := used.get(each.pk)) else None) for each in bowlers]


@transaction.atomic
def start_from_league(
    organizer: Player, league_id: str, tournament: Tournament, bowler_ids: Collection[int]
) -> Tournament:
    """Open a draft for some of a league's bowlers. It is by link only, so it shows no name to strangers.

    Online, each is told, and nothing counts for them until they choose to bowl.
    """
    league = league_for_organizer(league_id, organizer)
    chosen = [each for each in candidates(organizer, league) if each.bowler.pk in bowler_ids]
    require(
        len(chosen) <= MAX_ENTRIES, "bowlers", _("A tournament can have at most %d entries.") % MAX_ENTRIES
    )
    tournament.league, tournament.is_public = league, False
    if league.is_online:
        entries = [Entry(player=each.bowler.player, average=each.average) for each in chosen]
    else:
        names = _distinct([each.bowler.name for each in chosen])
        entries = [
            Entry(given_name=name, average=each.average) for name, each in zip(names, chosen, strict=True)
        ]
    host_tournament(organizer, tournament, entries)
    for entry in entries:
        _tell(organizer, entry)
    return tournament


def _distinct(names: list[str]) -> list[str]:
    """Number the namesakes, whom a league tells apart by their teams."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[key := normalize_name(name)] += 1
        suffix = f" ({seen[key]})" if seen[key] > 1 else ""
        distinct.append(name[: MAX_NAME_LENGTH - len(suffix)] + suffix)
    return distinct


def _tell(organizer: Player, entry: Entry) -> None:
    tournament = entry.tournament
    if entry.player_id and entry.player_id != organizer.pk and tournament.closes_at:
        text = _("%(league)s has entered you in %(name)s. Bowl if you like, or withdraw.")
        notify(
            entry.player_id,
            kind=NoticeKind.TOURNAMENT,
            topic=f"tournament-entry/{tournament.id}",
            key="entered",
            text=text % {"league": tournament.league, "name": tournament.name},
            path=tournament.get_absolute_url(),
            expires_at=tournament.closes_at,
            sender_id=organizer.pk,
        )
