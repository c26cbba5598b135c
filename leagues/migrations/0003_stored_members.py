"""Works out, from what release 1.0 stored, who has left and which entering averages were measured."""

from typing import Any

from django.db import migrations

FEWEST_GAMES = 3
LATEST_GAMES = 30


def mark_teams_that_left(apps: Any, _schema_editor: Any) -> None:
    """An empty team of several may be waiting for its bowlers. An empty team of one has lost its own."""
    for team in apps.get_model("leagues", "Team").objects.select_related("league").prefetch_related("spots"):
        ends = [spot.until_week for spot in team.spots.all()]
        if None not in ends and (ends or team.league.team_size == 1):
            team.until_week = max(ends, default=0)
            team.save(update_fields=["until_week"])


def mark_leavers(apps: Any, _schema_editor: Any) -> None:
    """Leaving took the account off an entry, but the seats of its online games still name it."""
    games = apps.get_model("leagues", "Game").objects.exclude(table=None).order_by("-series__week__number")
    for bowler in apps.get_model("leagues", "Bowler").objects.filter(player=None, league__venue="online"):
        game = games.filter(series__bowler=bowler).first()
        if game and not bowler.spots.filter(until_week=None).exists():
            spot = bowler.spots.order_by("until_week").last()
            bowler.has_left, bowler.former_player_id = True, game.table.seats.get().player_id
            bowler.former_team_id = (spot or game.series).team_id
            bowler.save(update_fields=["has_left", "former_player", "former_team"])


def floor_measured_averages(apps: Any, _schema_editor: Any) -> None:
    """An average that the player's own games once gave was measured. Any other was typed by an organizer.

    One that has been bowled on stays for the season, since raising it would change published results.
    """
    entries = apps.get_model("leagues", "Bowler").objects.filter(league__venue="online")
    for bowler in entries.exclude(entering_average=None).select_related("league"):
        league, player_id = bowler.league, bowler.player_id or bowler.former_player_id
        seats = apps.get_model("tables", "Seat").objects.filter(
            player=player_id or 0,
            table__status="finished",
            table__ending="bowled",
            table__lane=league.lane,
            table__ruleset=league.ruleset,
        )
        totals = list(seats.order_by("finished_at").values_list("total", flat=True))
        runs = (totals[max(0, end - LATEST_GAMES) : end] for end in range(FEWEST_GAMES, len(totals) + 1))
        if any(sum(run) // len(run) == bowler.entering_average for run in runs):
            bowler.measured_average = bowler.entering_average
            if not bowler.series.exists():
                bowler.entering_average = max(bowler.entering_average, league.stated_average or 0)
            bowler.save(update_fields=["entering_average", "measured_average"])


class Migration(migrations.Migration):
    dependencies = [("leagues", "0002_members")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (mark_teams_that_left, mark_leavers, floor_measured_averages)
    ]
