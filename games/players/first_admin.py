"""There is no default account, so a site with no admin tells its owner how to become one."""

from typing import Any

from games.players.models import Player

ADVICE = """This site has no admin yet. Sign up, and then run: python manage.py make_admin NAME
If sign-up is by invitation, get yours first: python manage.py invite"""


def advice() -> str | None:
    return None if Player.objects.filter(is_superuser=True, is_active=True).exists() else ADVICE


def advise_after_migrating(verbosity: int, stdout: Any = None, plan: Any = (), **_: Any) -> None:
    went_back = any(backwards for _migration, backwards in plan)
    if verbosity and stdout and not went_back and (words := advice()):
        stdout.write(words)
