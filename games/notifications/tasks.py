from celery import shared_task

from games.notifications import mail, outbox, push


@shared_task
def send_pending_mail() -> None:
    outbox.forget_old_notices()
    mail.mail_notices()


@shared_task
def send_pending_pushes() -> None:
    push.push_notices()
