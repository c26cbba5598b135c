"""After an account is deleted, the whole database is searched for its names."""

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from bowling_site.account.deletion import delete_account
from bowling_site.account.scrubbing import Scrubber
from games.players.models import Invitation
from leagues.corrections.actions import APPROVED
from leagues.models import Correction
from leagues.online.actions.periodic import open_and_close_weeks, send_reminders
from leagues.online.actions.reopening import reopen_game
from leagues.rosters.actions import joining
from leagues.rosters.actions.bowlers import add_bowler, change_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.teams import change_team
from leagues.setup.actions.next_season import start_next_season
from tests.conftest import PASSWORD
from tests.leagues import conftest
from tests.leagues.online import steps
from tests.leagues.rosters.steps import entry, join, leave

pytestmark = [pytest.mark.slow, pytest.mark.database]

make_league, league = conftest.make_league, steps.league


def tables_that_mention(*words):
    found = {"sessions": [session.get_decoded() for session in Session.objects.all()]}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            found[table] = cursor.fetchall()
    return {table for table, rows in found.items() for word in words if word in str(rows).lower()}


def rename(league, bowler, name, average=None):
    figures = {"entering_average": average, "pins_so_far": 0, "games_so_far": 0}
    change_bowler(league.organizers.first(), league.id, bowler.id, name=name, **figures, approval=APPROVED)


@pytest.mark.parametrize("team_size", [1, 2])
@pytest.mark.parametrize("leaves_first", [False, True])
def test_no_name_that_a_member_ever_had_stays(
    make_league, make_player, time_machine, team_size, leaves_first
):
    time_machine.move_to(steps.OPENS, tick=False)
    league = make_league(teams=2, team_size=team_size, venue="online", name="Zelda99's League")
    boss, zelda, bowler = league.organizers.get(), make_player("zelda99"), entry(league, "1A")
    start_next_season(boss, league.id, steps.OPENS.date())
    joining.claim_entry(zelda, bowler.claim_key)
    for season in league, league.following:
        season.organizers.add(zelda)
    open_and_close_weeks()
    game = steps.bowl_a_ball_and_resign(league).league_game
    for season in league, league.following:
        rename(season, entry(season, "1A"), "Zelda Quirk", 150)
    reopen_game(boss, league.id, game.id, "ZELDA QUIRK lost power", approval=APPROVED)
    merge_bowlers(boss, league.id, bowler.id, add_bowler(boss, league.id, "Z. Quirk").id, approval=APPROVED)
    for season in league, league.following:
        rename(season, season.bowlers.get(name="Zelda Quirk"), "Zelda Xanthos", 160)
    team = {"name": "Zelda Xanthos's Aces", "captain_id": None, "points_so_far": 1}
    change_team(boss, league.id, league.teams.first().id, **team, approval=APPROVED)
    joining.claim_entry(make_player("other"), entry(league, "2A").claim_key)
    send_reminders()
    if leaves_first:
        joining.leave_league(zelda, league.id)
    assert {"leagues_correction", "leagues_team", "notifications_notice"} <= tables_that_mention("zelda")
    delete_account(zelda)
    assert tables_that_mention("zelda", "quirk", "xanthos") == set()
    assert Correction.objects.filter(reason=f"Former bowler {zelda.pk} lost power").exists()


def test_the_admins_history_notices_and_sessions_lose_the_name(
    league, make_player, django_user_model, client
):
    zelda, anna = make_player("Zelda"), make_player("zelda.b")
    league.takes_requests = True
    league.save()
    joining.ask_to_join(zelda, league.id)
    Invitation.objects.create(note="For Zelda")
    client.force_login(django_user_model.objects.create_superuser("root"))
    for page, row, answers in (
        ("leagues/league", league, {"action": "appoint", "username": "zelda"}),
        ("players/player", zelda, {"action": "suspend"}),
        ("players/player", zelda, {"action": "reinstate"}),
        ("players/player", anna, {"action": "suspend"}),
    ):
        asked = {"_selected_action": row.pk, "answered": 1, "reason": "Zelda asked."}
        assert client.post(f"/admin/{page}/", asked | answers).status_code == 302
    Client().post("/accounts/login/", {"login": "Zelda", "password": PASSWORD})
    assert {"django_admin_log", "notifications_notice", "sessions"} <= tables_that_mention("zelda")
    delete_account(zelda)
    assert tables_that_mention("zelda.b") == {"django_admin_log", "players_player"}
    delete_account(anna)
    assert tables_that_mention("zelda") == set()
    history = client.get(f"/admin/players/player/{zelda.pk}/history/").text
    assert f"Suspended. Reason: Former bowler {zelda.pk} asked." in history


@pytest.mark.parametrize("name", ["Bowler 1A", "Team 1", "Tuesday", "150"])
def test_joining_under_another_name_does_not_erase_it(league, make_player, name):
    rename(league, entry(league, "1A"), "Bowler 1A", 150)
    steps.bowl_a_ball_and_resign(league)
    rename(league, entry(league, "1A"), "Bowler 1A", 160)
    impostor = join(make_player("impostor"), league, name).player
    delete_account(impostor)
    league.refresh_from_db()
    assert (league.name, league.teams.first().name, league.bowlers.count()) == ("Tuesday Mixed", "Team 1", 4)
    lines = [line for correction in Correction.objects.all() for line in correction.changes]
    assert "Bowler 1A, entering average: 150 → 160" in lines


def test_a_leavers_entry_with_no_games_goes_with_the_account(league):
    delete_account(leave(league, "1A"))
    assert (league.bowlers.count(), tables_that_mention("bowler 1a")) == (3, set())


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        ("Will, game 1: 150", "X, game 1: 150"),
        ("It will be WILL's turn.", "It will be X's turn."),
        ("Will Lee, Willa and Mary-Will", "Will Lee, Willa and Mary-Will"),
        ("Blame zoë (jr.).", "Blame X."),
    ],
)
def test_only_whole_names_are_replaced(text, scrubbed):
    assert Scrubber(["Will", "Zoë (Jr.)"], "X", others=["Will Lee"]).scrubbed(text) == scrubbed
