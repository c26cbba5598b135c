"""Records what a socket signed in with, so that it can be checked again while the socket is open."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.players.models import Player, Token


@dataclass(frozen=True, slots=True)
class TokenCredential:
    player_id: int
    digest: str


@dataclass(frozen=True, slots=True)
class SessionCredential:
    player_id: int
    key: str
    # A new password signs out other devices, but leaves their sessions' rows.
    password_hash: str


Credential = TokenCredential | SessionCredential


def valid_credentials(credentials: Collection[Credential]) -> set[Credential]:
    """Return those that are still valid, in three queries at most."""
    digests = {each.digest for each in credentials if isinstance(each, TokenCredential)}
    tokens = Token.objects.filter(digest__in=digests, player__is_active=True)
    good: set[Credential] = {TokenCredential(*row) for row in tokens.values_list("player_id", "digest")}
    return good | _signed_in([each for each in credentials if isinstance(each, SessionCredential)])


def _signed_in(sessions: list[SessionCredential]) -> set[SessionCredential]:
    live = Session.objects.filter(pk__in={each.key for each in sessions}, expire_date__gt=timezone.now())
    players = Player.objects.filter(pk__in={each.player_id for each in sessions}, is_active=True)
    keys, hashes = set(live.values_list("pk", flat=True)), dict(players.values_list("pk", "password"))
    return {
        each for each in sessions if each.key in keys and hashes.get(each.player_id) == each.password_hash
    }
