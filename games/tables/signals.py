"""How the apps above this one learn what happened. Each is sent with `loaded`, inside the transaction."""

from django.dispatch import Signal

table_finished = Signal()
# The game was running or finished. If it has an `ending`, `table_finished` was sent for it earlier.
# Leagues must hear it before ratings do, to keep the lock order. Their order in INSTALLED_APPS sees to that.
table_voided = Signal()
