"""The invitation that a visitor has brought, which their session holds until they sign up."""

from django.http import HttpRequest

from games.players.models import Invitation

SESSION_KEY = "invitation"


def hold(request: HttpRequest, invitation: Invitation) -> None:
    request.session[SESSION_KEY] = invitation.code


def held_code(request: HttpRequest) -> str:
    return str(request.session.get(SESSION_KEY, ""))
