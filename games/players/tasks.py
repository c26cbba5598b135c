from celery import shared_task
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.core.pruning import delete_in_batches


@shared_task
def clear_expired_sessions() -> None:
    delete_in_batches(Session.objects.filter(expire_date__lt=timezone.now()))
