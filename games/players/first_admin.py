"""There is no default account, so a site with no admin tells its owner how to become one."""

from typing import Any

from django.conf import settings

from games.players.models import Player

ADVICE = """This site has no admin yet. Sign up, and then run: {manage} make_admin NAME
If sign-up is by invitation, get yours first: {manage} invite"""


def advice() -> str | None:
    if Player.objects.filter(is_superuser=True, is_active=True).exists():
        return None
    return ADVICE.format(manage=settings.MANAGE_COMMAND)


def advise_after_migrating(verbosity: int, stdout: Any = None, plan: Any = (), **_: Any) -> None:
    went_back = any(backwards for _migration, backwards in plan)
    if verbosity and stdout and not went_back and (words := advice()):
        stdout.write(words)
