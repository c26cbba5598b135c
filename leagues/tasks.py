from celery import shared_task

from leagues.actions import timekeeping


@shared_task
def keep_time() -> None:
    timekeeping.keep_time()


@shared_task
def send_reminders() -> None:
    timekeeping.send_reminders()
