import json

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.datasets.league import bowled_league
from games.players.tokens import issue_token
from games.tables.actions.seating import open_table
from games.tables.options import TableOptions
from leagues.core.lock import locked_league
from leagues.models import Game, League
from leagues.setup.actions.next_season import start_next_season
from leagues.sheet.names import shorten_name
from tests.games.realtime.test_consumers import visiting


@pytest.fixture
def boss(make_player, client):
    client.force_login(organizer := make_player("boss"))
    return organizer


@pytest.fixture
def league(boss):
    return bowled_league(boss, teams=2, weeks=2)


def publish(league, *, on=True):
    League.objects.filter(id=league.id).update(is_public=on)
    return f"/leagues/{league.id}/public/{league.public_key}"


def test_a_bigger_league_takes_no_more_queries(league, boss, client):
    def queries_for(league):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(league.get_absolute_url()).status_code == 200
        return len(queries)

    queries_for(league)
    assert queries_for(bowled_league(boss, teams=6, weeks=7)) == queries_for(league)


def test_the_public_link_shortens_names_and_works_only_while_it_is_on(league, client):
    bowler = league.bowlers.first()
    league.bowlers.filter(id=bowler.id).update(name="<b>Maria</b> Souza")
    client.logout()
    url = publish(league)
    for path in (url, f"{url}/working/bowler/{bowler.id}"):
        assert "&lt;b&gt;Maria&lt;/b&gt; S." in client.get(path).text
        assert "Souza" not in client.get(path).text
    assert client.get(url + "0").status_code == 404
    assert client.get(league.get_absolute_url()).status_code in (302, 403)
    assert client.get(publish(league, on=False)).status_code == 404


def test_a_name_is_shortened_whichever_way_round_it_is():
    names = ["Maria de Souza", "Souza, Maria", "Al Bundy, Jr.", "Cher"]
    assert [shorten_name(name) for name in names] == ["Maria S.", "Maria S.", "Al B.", "Cher"]


def test_a_week_or_figure_that_the_league_lacks_is_not_found(league, make_league, client):
    other = make_league()
    paths = ["?week=3", "?week=x", "/working/lane/1", f"/working/bowler/{other.bowlers.first().id}"]
    paths += [f"/working/{subject}/{other.teams.first().id}" for subject in ("team", "match")]
    assert {client.get(league.get_absolute_url() + path).status_code for path in paths} == {404}


def test_a_download_is_of_the_week_that_is_asked_for(league, client):
    url = league.get_absolute_url()
    assert "Week 1 results" in client.get(f"{url}/sheet.csv?week=1").text
    assert {row[0] for row in client.get(f"{url}/scores.csv?week=2").text.splitlines()[1:]} == {"2"}
    paths = [
        f"/{what}{end}" for what in ("sheet", "scores") for end in (".csv?week=3", ".csv?week=x", ".pdf")
    ]
    assert {client.get(url + path).status_code for path in paths} == {404}


def test_only_the_organizer_is_told_of_an_average_over_the_basis(league, client):
    league.bowlers.filter(name="Bowler 1-1").update(entering_average=221)
    assert "basis of 220: Bowler 1-1 (221)." in client.get(league.get_absolute_url()).text
    assert "basis of 220" not in client.get(publish(league)).text
    league.bowlers.filter(name="Bowler 1-1").update(has_left=True)
    assert "basis of 220" not in client.get(league.get_absolute_url()).text


def test_a_sheet_links_only_to_the_seasons_that_its_reader_may_open(league, boss, client, make_player):
    following = start_next_season(boss, league.id, league.starts_on)
    for season, other in (league, following), (following, league):
        link = f'href="{other.get_absolute_url()}"'
        client.force_login(boss)
        assert link in client.get(season.get_absolute_url()).text
        newcomer = make_player(f"newcomer{season.season}")
        season.bowlers.create(name="New", player=newcomer)
        client.force_login(newcomer)
        assert link not in client.get(season.get_absolute_url()).text


def test_an_online_score_links_to_its_table(league, boss, client):
    table, game = open_table(boss, TableOptions()), Game.objects.filter(series__week__number=2).first()
    Game.objects.filter(id=game.id).update(table=table, score=279)
    assert f'{table.id}">279</a>' in client.get(league.get_absolute_url()).text


@pytest.mark.django_db(transaction=True)
def test_the_socket_tells_only_those_who_may_see_the_sheet(league, boss, make_player):
    own, strangers = issue_token(boss, "test"), issue_token(make_player("stranger"), "test")
    public = publish(league)[1:]

    @sync_to_async
    def withdraw_the_link():
        with locked_league(league.id):
            publish(league, on=False)

    async def steps(visit):
        assert not await visit.open(f"leagues/{league.id}")
        assert not await visit.open(f"leagues/{league.id}", token=strangers)
        member, guest = await visit.open(f"leagues/{league.id}", token=own), await visit.open(public)
        version = json.loads((await member.receive_output(10))["text"])["version"]
        await guest.receive_output(10)
        await withdraw_the_link()
        assert json.loads((await member.receive_output(10))["text"])["version"] == version + 1
        assert (await guest.receive_output(10))["type"] == "websocket.close"

    visiting(steps)
