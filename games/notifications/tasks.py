from celery import shared_task

from games.notifications import outbox
from games.notifications.mail import notices
from games.notifications.push import devices, sending


@shared_task
def send_pending_mail() -> None:
    notices.mail_notices()


@shared_task
def send_pending_pushes() -> None:
    sending.push_notices()


@shared_task
def delete_expired() -> None:
    outbox.delete_old_notices()
    devices.delete_signed_out_devices()
