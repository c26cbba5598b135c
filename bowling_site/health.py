"""The health check, and the answer that a request gets when the database is down."""

import logging
import sys
from collections.abc import Callable
from datetime import timedelta

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.cache import never_cache

from bowling_site.api import errors
from bowling_site.celery import app
from games.realtime import downtime
from games.realtime.models import Heartbeat

logger = logging.getLogger(__name__)

SWEEP_IS_DEAD_AFTER = timedelta(seconds=10)


def database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def broker() -> None:
    with app.connection_for_write() as link:
        link.ensure_connection(max_retries=0)


def sweep() -> None:
    if not downtime.is_alive(Heartbeat.Part.SWEEP, within=SWEEP_IS_DEAD_AFTER):
        raise TimeoutError(f"It has not run in the last {SWEEP_IS_DEAD_AFTER.seconds} seconds.")


def state_of(check: Callable[[], None]) -> str:
    try:
        check()
    except Exception as error:
        logger.warning("The %s is down: %s", check.__name__, error)
        return "down"
    return "up"


def states_of_parts() -> dict[str, str]:
    parts = {"database": state_of(database), "broker": state_of(broker)}
    # The sweep cannot run without the database, and asking would mean a second wait.
    parts["sweep"] = state_of(sweep) if parts["database"] == "up" else "down"
    return parts


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Answer 200 when the site can serve a game, and otherwise 503, naming the part that is down."""
    parts = states_of_parts()
    return JsonResponse(parts, status=503 if "down" in parts.values() else 200)


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer an uncaught error as Django does, but with 503 when the database is out of reach."""
    response: HttpResponse = defaults.server_error(request)
    if isinstance(sys.exception(), InterfaceError | OperationalError):
        if errors.is_api_request(request):
            detail = _("The site cannot reach its database. Send the same request again in a moment.")
            response = errors.error_response(503, "service_unavailable", detail)
        response.status_code = 503
        response["Retry-After"] = "2"
    return response
