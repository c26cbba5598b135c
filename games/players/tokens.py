"""Makes and checks API tokens, the secrets behind `Authorization: Bearer`."""

import hashlib
import secrets

from django.db.models import QuerySet

from games.core.compiled_queries import CompiledQuery
from games.players.models import Player, Token

# Lets a person, or a scanner, tell what a leaked string is.
PREFIX = "arrow_"


def issue_token(player: Player, name: str) -> str:
    """Return a new token's secret, which cannot be read again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(player=player, name=name, digest=digest_of(secret))
    return secret


def player_for_token(secret: str) -> Player | None:
    return next(iter(_holders_of(digest_of(secret))), None)


@CompiledQuery
def _holders_of(digest: str) -> QuerySet[Player]:
    return Player.objects.filter(is_active=True, tokens__digest=digest)


def digest_of(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow password hash would only slow every request.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
