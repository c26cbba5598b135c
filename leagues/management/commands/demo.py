from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.urls import reverse

from games.core.errors import Refusal
from leagues.demo import fill_empty_site

SERVED_BY_DEFAULT_AT = "http://127.0.0.1:8000"


class Command(BaseCommand):
    help = "Fill an empty site with a half-played league of bots, and print its public link."
    requires_migrations_checks = True

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            league = fill_empty_site()
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
        path = reverse("league-public", args=[league.id, league.public_key])
        return f"{league} is half played. Its sheet is at\n{settings.SITE_URL or SERVED_BY_DEFAULT_AT}{path}"
