import sqlite3
from contextlib import closing

from tests.games.tables.lines import STRIKE
from tests.support.migrated import DATABASE
from tests.support.remote import RemotePlayer
from tests.support.rig.processes import eventually

REFUSE_ROLLS = """
CREATE TRIGGER broken BEFORE INSERT ON tables_roll
WHEN NEW.seat_id IN (SELECT id FROM tables_seat WHERE table_id = '{table}')
BEGIN SELECT RAISE(ABORT, 'broken'); END
"""


def test_an_error_under_the_write_lock_is_saved_though_its_transaction_is_rolled_back(site):
    def sql(query, *values):
        with closing(sqlite3.connect(site.folder / DATABASE, timeout=20)) as database:
            return database.execute(query, values).fetchall()

    player = RemotePlayer(site.url, site.add_player("unlucky"))
    table = player.open(seats=1)
    sql(REFUSE_ROLLS.format(table=table))
    assert [player.bowl(table, STRIKE).status_code for _ in range(2)] == [500, 500]
    query = "SELECT exception FROM status_recenterror WHERE count = 2 AND summary = ?"
    summary = f"/api/v1/tables/<slug:table_id>/rolls ({table})"
    assert eventually(lambda: sql(query, summary)) == [("django.db.utils.IntegrityError",)]
    sql("DROP TRIGGER broken")
    player.resign(table).raise_for_status()
