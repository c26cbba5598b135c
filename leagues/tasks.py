from celery import shared_task

from leagues.online.actions import periodic


@shared_task
def open_and_close_weeks() -> None:
    periodic.open_and_close_weeks()


@shared_task
def send_reminders() -> None:
    periodic.send_reminders()
