from django.dispatch import receiver

from games.ratings.actions import enter_game, strike_out_game
from games.tables.match import Match
from games.tables.signals import table_finished, table_voided


@receiver(table_finished)
def on_finish(match: Match, **_: object) -> None:
    enter_game(match)


@receiver(table_voided)
def on_void(match: Match, **_: object) -> None:
    if match.table.ending:
        strike_out_game(match)
