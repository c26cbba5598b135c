"""The site's own stack with one bare view added, which does the least that a roll could."""

from functools import cache

from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from bowling_site.asgi import application

# isort: split
from asgiref.sync import async_to_sync
from channels.layers import channel_layers

from bowling_site.urls import urlpatterns
from games.realtime.models import Outage
from games.tables.models import Table
from games.tables.pushes import table_group

__all__ = ["application"]


@cache
def message_of(size: int) -> dict[str, str]:
    return {"type": "forward", "text": '{"type":"roll"}'.ljust(size)}


@csrf_exempt
def bare(request: HttpRequest, table_id: str, size: int) -> JsonResponse:
    """Locks a row, inserts one (the smallest that there is a model for), and pushes so many bytes."""
    with transaction.atomic():
        table = Table.objects.select_for_update().get(id=table_id)
        Outage.objects.create(started_at=table.created_at, ended_at=table.created_at)
    async_to_sync(channel_layers["default"].group_send)(table_group(table_id), message_of(size))
    return JsonResponse({})


urlpatterns.insert(0, path("bare/<slug:table_id>/<int:size>", bare))
