"""What an upgrade makes of the leavers, entering averages and deleted accounts that 1.0 stored."""

from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from leagues.core.weeks import teams_in
from leagues.models import Bowler, League
from leagues.rosters.actions.joining import join_league
from tests.stored.database import stored_database

NOON = datetime(2026, 12, 1, 12, tzinfo=UTC)


class OldSite:
    """Adds rows as 1.0 wrote them to its stored online singles league, whose newcomers enter at 190."""

    def __init__(self, apps):
        self.apps = apps
        self.league = self.rows("leagues.League").get(venue="online")

    def rows(self, model):
        return self.apps.get_model(model).objects

    def gutter_game(self, player):
        ended = {"status": "finished", "ending": "bowled", "finished_at": NOON}
        table = self.rows("tables.Table").create(
            ruleset="ten-pin", lane="house", engine=1, clock_s=60, **ended
        )
        table.seats.create(number=0, player=player, total=0, place=1, finished_at=NOON)
        return table

    def bowler(self, name, average, *, has_bowled=False, has_left=False):
        player = self.rows("players.Player").create(username=name)
        tables = [self.gutter_game(player) for _ in range(3)]
        bowler = self.league.bowlers.create(
            name=name, player=None if has_left else player, entering_average=average
        )
        team = self.league.teams.create(name=name)
        if not has_left:
            team.spots.create(bowler=bowler, position=1)
        if has_bowled:
            series = bowler.series.create(week=self.league.weeks.get(number=1), team=team, position=1)
            series.games.create(number=1, kind="bowled", score=0, table=tables[0])

    def log(self, player, message, at):
        kind, _is_new = self.rows("contenttypes.ContentType").get_or_create(
            app_label="players", model="player"
        )
        about = {"content_type": kind, "object_id": player.pk, "object_repr": player.username}
        self.rows("admin.LogEntry").create(
            user_id=1, action_flag=2, change_message=message, action_time=at, **about
        )


@pytest.mark.slow
@pytest.mark.database
def test_an_upgrade_finds_leavers_floors_unused_averages_and_erases_deleted_names(transactional_db, tmp_path):
    with stored_database(tmp_path) as apps:
        old = OldSite(apps)
        old.bowler("unused", 0)
        old.bowler("used", 0, has_bowled=True)
        old.bowler("typed", 120)
        old.bowler("leaver", 200, has_bowled=True, has_left=True)
        gone, bob = (
            old.rows("players.Player").create(username="zelda"),
            old.rows("players.Player").get(username="bob"),
        )
        old.log(gone, "Suspended. Reason: spam", NOON)
        old.log(bob, "Suspended. Reason: rude to Zelda.", NOON)
        old.log(bob, "Suspended. Reason: rude to the new zelda.", NOON + timedelta(days=2))
        erased = gone.username = f"Former bowler {gone.pk}"
        gone.deleted_at = NOON + timedelta(days=1)
        gone.save()
        call_command("migrate", verbosity=0)

        entries = Bowler.objects.filter(name__in=["typed", "unused", "used"])
        assert list(entries.values_list("entering_average", "measured_average")) == [
            (120, None),
            (190, 0),
            (0, 0),
        ]
        league, leaver = League.objects.get(venue="online"), Bowler.objects.get(name="leaver")
        team_id = league.teams.get(name="leaver").id
        assert team_id not in teams_in(league, 2)
        assert join_league(leaver.former_player, league.id, league.join_key, "Another") == leaver
        assert (team_id in teams_in(league, 2), leaver.spots.get().team_id) == (True, team_id)
        assert list(LogEntry.objects.order_by("id").values_list("object_repr", "change_message")) == [
            (erased, "Suspended. Reason: spam"),
            ("bob", f"Suspended. Reason: rude to {erased}."),
            ("bob", "Suspended. Reason: rude to the new zelda."),
        ]
