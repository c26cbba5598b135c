"""Tournaments whose entrants go through the real actions, at real tables."""

import random
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from games.players.models import Player
from games.tables.actions import bowling
from games.tables.actions.leaving import resign
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.entering import enter
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Entry, Tournament
from physics import STARTING_LINE

GAMES = 3


def qualified_field(size: int) -> Tournament:
    """Take so many players through a block. To save time, they resign all but the first game after a ball."""
    tournament = open_tournament(_tournament(GAMES))
    players = Player.objects.bulk_create(Player(username=f"bowler{size}x{number}") for number in range(size))
    for player in players:
        enter(player, tournament.id)
    for game in range(GAMES):
        for player in players:
            bowl_game(tournament, player, is_whole=game == 0)
    sweep()
    return tournament


def field_of_bots(person: Player, bots: int) -> Tournament:
    """Open a tournament of one game, in which the bots start at once, since a person has entered."""
    entries = [Entry(bot=1 + number % 5, given_name=f"Bot {number}") for number in range(bots)]
    return open_tournament(_tournament(games=1), [Entry(player=person), *entries])


def bowl_game(tournament: Tournament, player: Player, *, is_whole: bool) -> None:
    table, luck = bowl(player, tournament.id), random.Random(player.username)
    while not table.is_over:
        number = table.next_roll
        # The speed changes with every ball, so that none breaks the repeat rule.
        line = replace(STARTING_LINE, stance=luck.randint(40, 44) / 2, speed=8 + number % 2 / 10)
        table = bowling.bowl(table.id, player, bowling.Attempt(str(number), number, line))[0].table
        if not is_whole:
            table = resign(table.id, player).table


def _tournament(games: int) -> Tournament:
    return Tournament(
        name="Open",
        is_public=True,
        lane="house",
        games=games,
        finals="bracket",
        finalists=4,
        closes_at=timezone.now() + timedelta(hours=1),
    )
