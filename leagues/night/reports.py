"""Questions about a captain's report that actions, notices and pages all ask."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, QuerySet

from games.players.models import Player
from leagues.core.access import organizes
from leagues.models import Game, League, MatchReport, Pairing, RosterSpot
from leagues.scores.lineups import LineupPlace
from leagues.scoring.marks import Mark


class GameSlot(NamedTuple):
    """One game of one position in a team's lineup."""

    team_id: int
    position: int
    number: int

    @property
    def place(self) -> LineupPlace:
        return LineupPlace(self.team_id, self.position)


@dataclass(frozen=True)
class TypedGame:
    """Who bowled a game, and what. A substitute who is not in the league yet has only a `new_name`."""

    bowler_id: int | None
    mark: Mark
    new_name: str = ""
    # The scorebook card that it came from. Two captains agree on a game, whether or not both have its card.
    card_id: int | None = field(default=None, compare=False, repr=False)


MatchGames = dict[GameSlot, TypedGame]


class Role(NamedTuple):
    """What a player is to a match. `team_id` is the team in it that they captain."""

    player_id: int
    is_organizer: bool
    team_id: int | None

    @property
    def may_enter(self) -> bool:
        return self.is_organizer or self.team_id is not None

    def may_answer(self, report: MatchReport) -> bool:
        is_other_side = self.team_id not in (None, report.team_id) and self.player_id != report.sent_by_id
        return self.is_organizer or is_other_side

    def may_discard(self, report: MatchReport) -> bool:
        return self.is_organizer or (self.team_id is not None and self.team_id == report.team_id)


def role_in(pairing: Pairing, player: Player) -> Role:
    league = pairing.week.league
    captains = captains_in(league, pairing.week.number)
    led = next((team for team in pairing.team_ids if captains.get(team) == player.pk), None)
    return Role(player.pk, organizes(player, league), led)


def captains_in(league: League, week_number: int) -> dict[int, int]:
    """Find the account of each team's captain. In singles, each bowler is their own captain."""
    if league.is_singles:
        spots = RosterSpot.objects.filter(team__league=league, bowler__player__is_active=True)
        return dict(spots.in_week(week_number).values_list("team", "bowler__player"))
    return dict(league.teams.filter(captain__player__is_active=True).values_list("id", "captain__player"))


def unconfirmed_reports() -> QuerySet[MatchReport]:
    reports = MatchReport.objects.exclude(status=MatchReport.Status.CONFIRMED).order_by("pairing")
    return reports.select_related("pairing__week", "pairing__home", "pairing__away", "team")


def unconfirmed_report(pairing: Pairing) -> MatchReport | None:
    return unconfirmed_reports().filter(pairing=pairing).first()


def takes_scores(pairing: Pairing) -> bool:
    """Say whether games can still be added to a match. Closing a week fills in all but the postponed ones."""
    return not pairing.week.is_closed or pairing.postponed_until is not None


def slots_of(pairing: Pairing) -> list[GameSlot]:
    league = pairing.week.league
    return [
        GameSlot(team_id, position, number)
        for team_id in pairing.team_ids
        for position in range(1, league.team_size + 1)
        for number in range(1, league.games_a_series + 1)
    ]


def stored_games(pairing: Pairing) -> MatchGames:
    """Return the match's games that count already: those bowled ahead, or typed by an organizer."""
    games = Game.objects.filter(series__week=pairing.week_id, series__team__in=pairing.team_ids)
    columns = "series__team", "series__position", "number", "series__bowler", "kind", "score"
    return {
        GameSlot(team, position, number): TypedGame(bowler, Mark(kind, score))
        for team, position, number, bowler, kind, score in games.values_list(*columns)
    }


def reported_games(report: MatchReport) -> MatchGames:
    return {
        GameSlot(game.team_id, game.position, game.number): TypedGame(
            game.bowler_id, Mark(game.kind, game.score), game.new_name, game.card_id
        )
        for game in report.games.all()
    }


def with_cards(games: MatchGames, source: MatchGames) -> MatchGames:
    """Give each game that has no scorebook card the one that the very same game has in `source`, if free."""
    taken = {game.card_id for game in games.values()}
    free = {slot: game for slot, game in source.items() if game.card_id and game.card_id not in taken}
    return {
        slot: free[slot] if not game.card_id and free.get(slot) == game else game
        for slot, game in games.items()
    }


def fully_scored(pairings: Collection[Pairing]) -> set[int]:
    """Return the ids of the matches that have every game, in one query."""
    weeks, teams = {each.week_id for each in pairings}, {team for each in pairings for team in each.team_ids}
    games = Game.objects.filter(series__week__in=weeks, series__team__in=teams)
    rules = "series__week__league__team_size", "series__week__league__games_a_series"
    counts = games.values_list("series__week", "series__team", *rules).annotate(games=Count("id"))
    done = {(week, team) for week, team, size, length, entered in counts if entered >= size * length}
    return {each.id for each in pairings if all((each.week_id, team) in done for team in each.team_ids)}
