"""Fills a database with years of finished games, and lists the pages that must stay fast on it."""

from datetime import timedelta

from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.http import urlencode

from games.players.models import Player
from games.tables.actions.bowling import Attempt, bowl
from games.tables.actions.seating import join, open_table
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Frame, Roll, Seat, Table
from games.tables.options import TableOptions
from physics import Delivery

PLAYERS = 5000
OPEN_TABLES = 40
TABLES_TO_ONE_WITH_ROLLS = 200
# Players' ids. The rare one sat only at the oldest tables, where a scan from the newest finds them last.
HEAVY, RARE, OWNER = 1, 2, 3
OLDEST = 20
FIRST_ID = 10**10

MINUTES_AGO = {
    "postgresql": "now() - ({}) * interval '1 minute'",
    "sqlite": "datetime('now', -({}) || ' minutes')",
}


def fill(tables: int) -> None:
    """Bowl one real game, copy it by SQL, and leave some tables open. The oldest few are void as well."""
    call_command("migrate", verbosity=0)
    players = Player.objects.bulk_create(
        Player(username=f"bowler{n}", is_staff=n == OWNER, is_superuser=n == OWNER)
        for n in range(1, PLAYERS + 1)
    )
    with transaction.atomic():
        copy_game(bowl_a_game(players[-1], players[-2]), tables + OLDEST)
    for n in range(OPEN_TABLES):
        table = open_table(players[100 + n], TableOptions())
        if n % 2:
            join(table.id, players[HEAVY - 1 if n < 6 else 200 + n])
    # As autovacuum would. Nothing gathers statistics on a site's SQLite file, so it gets none here.
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def bowl_a_game(host: Player, guest: Player) -> str:
    table = open_table(host, TableOptions())
    loaded = join(table.id, guest)
    while loaded.up and loaded.up.player:
        number = loaded.table.next_roll
        board = 11 + number % 5 * 2
        bowl(table.id, loaded.up.player, Attempt(str(number), number, Delivery(board, board, 7.0, 0)))
        loaded = LoadedTable.of(find_table(table.id))
    return table.id


def copy_game(game: str, copies: int) -> None:
    """Copy a finished game by SQL. Only a few of the copies get its rolls and frames."""
    table_id = f"'t' || ({FIRST_ID} + n)"
    moment = MINUTES_AGO[connection.vendor].format(f"{copies} - n")
    with_rolls = f"n % {TABLES_TO_ONE_WITH_ROLLS} = 0"
    new_seat = f"(SELECT id FROM tables_seat WHERE table_id = {table_id} AND number = seat.number)"
    of_the_game = f"JOIN tables_seat seat ON seat.id = old.seat_id WHERE seat.table_id = '{game}'"
    player = f"""CASE WHEN old.number = 0 AND n % 10 = 0 THEN {HEAVY}
        WHEN old.number = 1 AND n <= {OLDEST} THEN {RARE}
        ELSE 10 + 2 * (n * 7 % {PLAYERS // 2 - 10}) + old.number END"""

    def copy(model: type[Model], where: str, **changed: str) -> None:
        columns = [str(field.column) for field in model._meta.concrete_fields if not field.auto_created]
        values = [changed.get(column, f'old."{column}"') for column in columns]
        names, db_table = ", ".join(f'"{column}"' for column in columns), model._meta.db_table
        connection.cursor().execute(
            f"""WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies})
            INSERT INTO {db_table} ({names})
            SELECT {", ".join(values)} FROM copies CROSS JOIN {db_table} old {where} ORDER BY n"""
        )

    status = f"CASE WHEN n <= {OLDEST} THEN 'void' ELSE 'finished' END"
    copy(Table, f"WHERE old.id = '{game}'", id=table_id, status=status, created_at=moment, finished_at=moment)
    copy(Seat, f"WHERE old.table_id = '{game}'", table_id=table_id, player_id=player, finished_at=moment)
    copy(Roll, f"{of_the_game} AND {with_rolls}", table_id=table_id, seat_id=new_seat)
    copy(Frame, f"{of_the_game} AND {with_rolls}", seat_id=new_seat)


def pages() -> dict[str, tuple[int | None, str]]:
    """Map each page's name to the player who asks for it and its path."""
    table = f"t{FIRST_ID + TABLES_TO_ONE_WITH_ROLLS}"
    heavy, rare, tables = f"q=bowler{HEAVY}", f"q=bowler{RARE}", "tables/table/?"
    this_week = urlencode({"created_at__gte": str(timezone.now() - timedelta(days=7))})
    admin = {
        "a table": f"tables/table/{table}/change/",
        "tables": tables,
        "tables, finished": f"{tables}status__exact=finished",
        "tables, void": f"{tables}status__exact=void",
        "tables, this week": tables + this_week,
        "tables, by id": f"{tables}q={table}",
        "tables, heavy player": tables + heavy,
        "tables, heavy, finished": f"{tables}{heavy}&status__exact=finished",
        "tables, heavy, void": f"{tables}{heavy}&status__exact=void",
        "tables, rare player": tables + rare,
        "tables, rare, finished": f"{tables}{rare}&status__exact=finished",
        **{f"{part}s": f"tables/{part}/" for part in ("seat", "roll", "frame")},
        "outages": "realtime/outage/",
        **{f"{part}s, by table": f"tables/{part}/?q={table}" for part in ("seat", "roll", "frame")},
        "players": "players/player/",
        "players, suspended": "players/player/?is_active__exact=0",
        "reported players": "ratings/reportedplayer/",
        "evidence, heavy player": f"ratings/reportedplayer/{HEAVY}/change/",
        "players, marked": "players/player/?marked=yes",
        "players, by name": "players/player/?q=bowler12",
    }
    return {
        "Lobby, a stranger": (None, "/"),
        "Lobby, heavy player": (HEAVY, "/"),
        "A table": (None, f"/tables/{table}"),
    } | {f"Admin: {name}": (OWNER, f"/admin/{path}") for name, path in admin.items()}
