from django.http import HttpRequest

from games.players.models import Player


class SignedInRequest(HttpRequest):
    """The type of a request that has passed `login_required`."""

    user: Player
