from celery import shared_task

from bowling_site.pruning.leftovers import old_leftovers
from bowling_site.pruning.outages import old_outages
from bowling_site.status.models import RecentError
from games.core.pruning import delete_in_batches


@shared_task
def prune() -> None:
    for rows in (old_outages(), RecentError.objects.old(), *old_leftovers()):
        delete_in_batches(rows)
