from celery import shared_task

from bowling_site.home import mail, outbox


@shared_task
def tend_outbox() -> None:
    outbox.forget_old_notices()
    mail.mail_notices()
