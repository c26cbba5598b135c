from celery import shared_task

from games.disciplines import DISCIPLINES
from games.ratings import actions


@shared_task
def count_pending_games() -> None:
    """Count the games that a killed process or an error left pending."""
    for ruleset in DISCIPLINES:
        actions.count_pending_games(ruleset)
