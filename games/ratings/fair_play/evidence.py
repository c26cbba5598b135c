"""Gathers all that the admin's page shows of one player. It draws no conclusion: that is the admin's."""

from dataclasses import dataclass

from django.db.models import F

from games.players.models import Player
from games.ratings.fair_play import releases, samples, scores, wins
from games.ratings.models import Report
from games.ratings.tallies import MIN_GAMES_FOR_AN_AVERAGE
from games.tables.models import Seat, Status

REPORTS_SHOWN = 50
GAMES_SHOWN = 20

# The figures that the page's explanations state.
FIGURES = {
    "own_games": samples.OWN_GAMES,
    "site_games": samples.SITE_GAMES,
    "min_games": scores.MIN_OWN_GAMES,
    "min_others": scores.MIN_OTHER_PLAYERS,
    "games_for_an_average": MIN_GAMES_FOR_AN_AVERAGE,
    "score_ticks": scores.TICKS,
    "min_balls": releases.MIN_BALLS,
    "min_wins": wins.MIN_WINS,
}


@dataclass(frozen=True, slots=True)
class Evidence:
    reports: list[Report]
    scores: list[scores.ScoreComparison]
    releases: releases.ReleaseComparison | None
    wins: wins.Wins
    latest_seats: list[Seat]
    rated_seats_in_play: list[Seat]


def evidence_on(player: Player) -> Evidence:
    seats, others = samples.latest_seats(player), samples.others_cards(player)
    own_releases = samples.own_releases(seats)
    open_first = F("closed_at").desc(nulls_first=True)
    reports = Report.objects.filter(player=player).select_related("reporter").order_by(open_first, "pk")
    in_play = player.seats.filter(finished_at=None, table__status=Status.PLAYING, table__is_rated=True)
    return Evidence(
        reports=list(reports[:REPORTS_SHOWN]),
        scores=scores.compare_scores(samples.own_cards(seats), others),
        releases=(
            releases.ReleaseComparison(own_releases, samples.others_releases(others))
            if own_releases
            else None
        ),
        wins=wins.wins_at(seats),
        latest_seats=seats[:GAMES_SHOWN],
        rated_seats_in_play=list(in_play),
    )
