"""How the apps above this one learn what happened to an account."""

from django.dispatch import Signal

# Sent with `player`, once the suspension is saved.
player_suspended = Signal()
# Sent with `player`, once the end of their suspension is saved.
player_reinstated = Signal()
# Sent with `player`, after the commit of an admin's mark for unfair play, or of its undoing.
player_mark_changed = Signal()
# Sent with `player` and the `other` whom they blocked, inside the transaction.
player_blocked = Signal()
