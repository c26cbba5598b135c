"""Tells the owner of a site with no admin how to become one, since there is no default account."""

from typing import Any

from django.conf import settings
from django.db import connection

from games.players.models import Player

ADVICE = """This site has no admin yet. Sign up, and then run: {manage} make_admin NAME
If sign-up is by invitation, get yours first: {manage} invite"""


def advice_if_no_admin() -> str | None:
    if Player.objects.filter(is_superuser=True, is_active=True).exists():
        return None
    return ADVICE.format(manage=settings.MANAGE_COMMAND)


def advise_after_migrating(verbosity: int, stdout: Any = None, **_: Any) -> None:
    # `migrate` may have been asked for another app alone, or to go back to nothing.
    has_players = Player._meta.db_table in connection.introspection.table_names()
    if verbosity and stdout and has_players and (words := advice_if_no_admin()):
        stdout.write(words)
