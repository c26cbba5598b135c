"""Ways to open a tournament and to bowl in it, through the real actions and tables."""

from datetime import timedelta

from django.utils import timezone

from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.models import Status, Table
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.bots import entries_for
from leagues.tournaments.cast import Bot
from leagues.tournaments.loading import LoadedTournament, find_tournament
from leagues.tournaments.models import Entry, Tournament
from tests.games.tables.lines import bowl_next, some_pins

WINDOW = timedelta(hours=1)


def online(*players, bots=(), **terms):
    """Open a tournament of one game on the house lane, for these players and bots of these levels."""
    usual = {"name": "Open", "lane": "house", "games": 1, "closes_at": timezone.now() + WINDOW}
    tournament = Tournament(**usual | terms)
    field = entries_for(tournament, [Bot(f"Test Bot {number}", level) for number, level in enumerate(bots)])
    return open_tournament(tournament, [*(Entry(player=player) for player in players), *field])


def load(tournament):
    return LoadedTournament(find_tournament(tournament.id))


def short_game(tournament, player, line=some_pins):
    """Bowl one ball of the player's next qualifying game, and resign. It counts as it stands."""
    table = bowl(player, tournament.id)
    bowl_next(table, line)
    resign(table.id, player)
    sweep()
    return table


def let_bots_bowl():
    """Do the worker's work until no bot is up at any table."""
    while True:
        sweep()
        playing = Table.objects.filter(status=Status.PLAYING)
        tables = [table for table in playing if table.seats.get(number=table.turn).bot]
        if not tables:
            return
        for table in tables:
            handle_due_table(table.id)
