"""Erases a deleted player's name from every place where a league keeps it."""

from collections.abc import Iterator

from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet

from bowling_site.account import tournament_names
from bowling_site.account.scrubbing import Scrubber
from games.notifications.models import Notice
from games.players.actions import anonymous_name
from games.players.models import Player
from leagues.core.rulings import rulings_of
from leagues.models import Announcement, Bowler, Correction, League, LedgerEntry, MatchReport, ReportedGame
from leagues.rosters.actions.spots import all_teams_of, teams_held_alone


def entries_of(player: Player) -> QuerySet[Bowler]:
    return Bowler.objects.filter(Q(player=player) | Q(former_player=player))


def leagues_that_name(player: Player) -> list[str]:
    corrected = Correction.objects.filter(by=player).values_list("week__league", flat=True)
    announced = Announcement.objects.filter(by=player).values_list("league", flat=True)
    recorded = LedgerEntry.objects.filter(by=player).values_list("league", flat=True)
    return sorted({*announced, *recorded, *entries_of(player).values_list("league", flat=True), *corrected})


def link_other_seasons(player: Player) -> None:
    """Link the player to the unclaimed copies of their entries in other seasons, so those are erased too."""
    for entry in entries_of(player):
        if entry.league.bowlers.filter(name=entry.name).count() == 1:
            for season in _other_seasons(entry.league):
                copies = season.bowlers.filter(name=entry.name)
                if copies.count() == 1:
                    copies.filter(player=None, former_player=None).update(former_player=player)


def _other_seasons(league: League) -> Iterator[League]:
    for step in ("previous", "following"):
        season: League | None = league
        while season := getattr(season, step, None):
            yield season


def erase_names(league: League, player: Player) -> None:
    """Replace the player's names in a league that the caller has locked. Their scores stay."""
    entries, erased = list(entries_of(player).filter(league=league)), anonymous_name(player)
    names = [name for entry in entries for name in (entry.name, *entry.earlier_names)]
    others = list(
        league.bowlers.exclude(id__in=[entry.id for entry in entries]).values_list("name", flat=True)
    )
    if league.team_size > 1:
        own_teams = [team.id for entry in entries for team in all_teams_of(entry)]
        others += league.teams.exclude(id__in=own_teams).values_list("name", flat=True)
    if not league.organizers.contains(player):
        others.append(league.name)
    scrubber = Scrubber([player.username.lower(), *names], erased, others=others)
    scrubber.scrub(League.objects.filter(id=league.id), "name")
    scrubber.scrub(league.teams.all(), "name")
    scrubber.scrub(league.bowlers.exclude(earlier_names=[]), "earlier_names")
    scrubber.scrub(Correction.objects.filter(week__league=league), "reason", "changes")
    scrubber.scrub(rulings_of(league), "reason")
    scrubber.scrub(league.weeks.exclude(note=""), "note")
    scrubber.scrub(league.announcements.all(), "text")
    scrubber.scrub(MatchReport.objects.filter(pairing__week__league=league), "comment")
    scrubber.scrub(ReportedGame.objects.filter(team__league=league).exclude(new_name=""), "new_name")
    scrubber.scrub(league.ledger.exclude(note=""), "note")
    scrubber.scrub(league.money_accounts.exclude(former_name=""), "former_name")
    scrubber.scrub(league.prizes.exclude(name=""), "name")
    scrubber.scrub(Notice.objects.filter(Q(path__contains=league.id) | Q(topic__contains=league.id)), "text")
    scrubber.scrub(LogEntry.objects.filter(object_id=league.id), "object_repr", "change_message")
    for tournament_id in league.tournaments.order_by("id").values_list("id", flat=True):
        tournament_names.erase_names(tournament_id, player, names)
    for entry in entries:
        teams_held_alone(entry).update(name=erased)
        league.bowlers.filter(id=entry.id).update(
            name=erased, earlier_names=[], last_name="", membership_number="", group=None
        )
