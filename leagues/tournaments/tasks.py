from celery import shared_task

from leagues.tournaments.actions import sweeping


@shared_task
def sweep() -> None:
    sweeping.sweep()
