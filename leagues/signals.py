"""How the site learns whom to remind."""

from django.dispatch import Signal

# With `outings` that have games left. It is sent again and again, so a receiver keeps its own count.
games_owed = Signal()
# With `series`, whose last game has just ended.
series_bowled = Signal()
