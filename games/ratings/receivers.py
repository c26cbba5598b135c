from django.dispatch import receiver

from games.ratings.actions import enter_game, strike_out_game
from games.tables.loading import LoadedTable
from games.tables.signals import table_finished, table_voided


@receiver(table_finished)
def on_finish(loaded: LoadedTable, **_: object) -> None:
    enter_game(loaded)


@receiver(table_voided)
def on_void(loaded: LoadedTable, **_: object) -> None:
    if loaded.table.ending:
        strike_out_game(loaded)
