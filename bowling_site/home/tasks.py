from celery import shared_task

from bowling_site.home import mail, outbox, push, turns


@shared_task
def tend_outbox() -> None:
    outbox.forget_old_notices()
    mail.mail_notices()


@shared_task
def tell_turns() -> None:
    turns.post_turns()
    push.push_notices()
