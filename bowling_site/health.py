"""`/healthz`: 200 when the site can serve a game, and otherwise 503 with the part that cannot."""

import logging
from datetime import timedelta

from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from bowling_site.celery import app
from games.tables.models import Heartbeat

logger = logging.getLogger(__name__)

SWEEP_IS_DEAD_AFTER = timedelta(seconds=10)


def database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def broker() -> None:
    with app.connection_for_write() as link:
        link.ensure_connection(max_retries=0)


def sweep() -> None:
    Heartbeat.objects.get(part=Heartbeat.Part.SWEEP, at__gt=timezone.now() - SWEEP_IS_DEAD_AFTER)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {}
    for check in (database, broker, sweep):
        try:
            check()
        except Exception as error:
            logger.warning("The %s is down: %s", check.__name__, error)
            parts[check.__name__] = "down"
        else:
            parts[check.__name__] = "up"
    return JsonResponse(parts, status=503 if "down" in parts.values() else 200)
