from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command

from games.tables.actions.auditing import verify_table
from leagues import demo
from leagues.models import Game, League, Week


def test_the_demo_is_a_half_played_league_of_games_that_verify(db, client, monkeypatch):
    monkeypatch.setattr(demo, "WEEKS_PLAYED", 1)
    monkeypatch.setattr(demo, "TEAMS", {"Lefts": {"Seven": 5}, "Rights": {"Ten": 3}})
    link = call_command("demo").splitlines()[-1]
    assert "Seven Bot" in client.get(urlsplit(link).path).text
    assert list(Week.objects.values_list("status", flat=True)) == ["closed", "open"]
    bowled = Game.objects.filter(kind="bowled")
    assert len(bowled) == 6
    for game in bowled:
        assert str(game.score) in verify_table(game.table_id)


def test_the_demo_refuses_a_site_that_has_players(make_player):
    make_player("ann")
    with pytest.raises(CommandError, match="empty site"):
        call_command("demo")
    assert not League.objects.exists()
