"""How the apps above this one learn what happened. Each is sent with `match`, inside the transaction."""

from django.dispatch import Signal

turn_passed = Signal()
table_finished = Signal()
