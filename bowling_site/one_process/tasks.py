from celery import shared_task

from bowling_site.one_process import daily_backups


@shared_task
def back_up_if_due() -> None:
    daily_backups.back_up_if_due()
