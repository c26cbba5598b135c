from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.core.errors import Refusal
from games.players.actions import issue_invitation
from games.players.models import Invitation


class Command(BaseCommand):
    help = "Print a link at which people can sign up while INVITE_ONLY is set."
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--places", type=int, default=1, help="how many may join by it (%(default)s)")
        parser.add_argument("--note", default="", help="whom it is for")

    def handle(self, *args: Any, **options: Any) -> str:
        invitation = Invitation(places=options["places"], note=options["note"])
        try:
            issue_invitation(invitation)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
        where = "This link" if settings.SITE_URL else "This path, at the site's address,"
        link = settings.SITE_URL + invitation.get_absolute_url()
        return f"{where} lets {invitation.places} sign up until {invitation.expires_at:%Y-%m-%d}:\n{link}"
