"""Ways to get through a stop or a daily open by storing scores, for tests whose point is not the bowling."""

from contextlib import suppress

from bs4 import BeautifulSoup
from django.test import Client

from games.core.errors import Conflict
from games.realtime import downtime
from games.tables.actions.due import due_tables, handle_due_table
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.tour.actions import start_or_resume
from tests.leagues.tournaments.steps import load


def score_running_games(tournament, player, pins):
    """Start the player's next game, if any, and score all that are running. Bots get 100, 101 and so on."""
    with suppress(Conflict):
        bowl(player, tournament.id)
    with locked_tournament(tournament.id) as loaded:
        bots = [entry.pk for entry in loaded.entries.values() if entry.bot]
        for entry_id, score in loaded.in_play.items():
            score.pins = 100 + bots.index(entry_id) if entry_id in bots else pins
            score.state = ScoreState.BOWLED
            score.save()


def play_stop(player, number, pins):
    """Play a whole attempt, in which the player scores these pins in every game."""
    tournament = start_or_resume(player, number, by_hand=True)
    while not load(tournament).tournament.is_over:
        score_running_games(tournament, player, pins)
    return tournament


def client_of(player):
    client = Client()
    client.force_login(player)
    return client


def press(client, path, label):
    """Send the form of the page's one button with this label, as a browser would."""
    page = BeautifulSoup(client.get(path).text, "html.parser")
    (button,) = (each for each in page.select("form button") if each.text.strip() == label)
    form = button.find_parent("form")
    fields = {
        each["name"]: each["value"] for each in (*form.select("[type=hidden]"), button) if each.get("name")
    }
    return client.post(form["action"], fields)


def run_the_clocks():
    """Do what a running site does for people's tables, and for tournaments."""
    downtime.record_heartbeat("web")
    downtime.record_heartbeat("sweep")
    for table_id in due_tables():
        handle_due_table(table_id)
    sweep()
