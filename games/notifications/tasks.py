from celery import shared_task

from games.notifications import devices, mail, outbox, push


@shared_task
def send_pending_mail() -> None:
    mail.mail_notices()


@shared_task
def send_pending_pushes() -> None:
    push.push_notices()


@shared_task
def forget_what_has_lapsed() -> None:
    outbox.forget_old_notices()
    devices.forget_lapsed_devices()
