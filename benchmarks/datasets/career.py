"""Fills a database with one player's long career, for timing their profile."""

from datetime import timedelta
from itertools import product
from random import Random

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.players.models import Player
from games.ratings.models import Record, Result, Rivalry
from games.ratings.tallies import recount_record
from games.tables.models import Ending, Seat, Status, Table

GAMES_A_RIVAL = 10


def pages() -> dict[str, tuple[None, str]]:
    return {"profile": (None, "/players/veteran"), "profile by API": (None, "/api/v1/players/veteran")}


def fill(games: int) -> None:
    """Make up the games, with no rolls, and let the site's own code tally them."""
    call_command("migrate", verbosity=0)
    veteran = Player.objects.create(username="veteran")
    rivals = Player.objects.bulk_create(Player(username=f"rival{n}") for n in range(games // GAMES_A_RIVAL))
    record = Record.objects.create(player=veteran, ruleset="ten-pin", solvable=False, rating=1500)
    now, luck = timezone.now(), Random(0)
    tables = Table.objects.bulk_create(
        Table(
            ruleset="ten-pin",
            lane="house",
            engine=1,
            clock_s=60,
            status=Status.FINISHED,
            is_rated=True,
            ending=Ending.BOWLED,
            finished_at=now - timedelta(hours=n),
        )
        for n in range(games)
    )
    Seat.objects.bulk_create(
        Seat(table=table, number=number, player=player, place=number + 1)
        for n, table in enumerate(tables)
        for number, player in enumerate((veteran, rivals[n // GAMES_A_RIVAL]))
    )
    Result.objects.bulk_create(made_up_result(record, table, luck) for table in tables)
    Rivalry.objects.bulk_create(
        Rivalry(record=record, opponent=rival, public=public, games=GAMES_A_RIVAL, wins=GAMES_A_RIVAL)
        for rival, public in product(rivals, (False, True))
    )
    recount_record(record)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def made_up_result(record: Record, table: Table, luck: Random) -> Result:
    """Make up a result with four leaves, drawn from the 200 that a bowler might ever see."""
    leaves = luck.sample(range(1, 201), 4)
    counts = {f"{event} {bits}": 1 for event, bits in product(("left", "tried"), leaves)}
    return Result(
        record=record,
        table=table,
        finished_at=table.finished_at or timezone.now(),
        total=luck.randint(150, 280),
        place=1,
        whole=True,
        left_early=False,
        counts=counts | {"racks": 12, "strikes": 8},
        rated=True,
        rating_change=1,
    )
