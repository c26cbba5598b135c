"""Lets a guest reach only the views that are listed here, so a view that is added later refuses them.

A view is listed by its URL's name, or by its dotted path if it has none. The API's operations on one path
share the name of the first.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY, logout
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.utils.deprecation import MiddlewareMixin

from bowling_site.account.guests import abandon_guest, announce_sign_up
from bowling_site.api.errors import is_api_request, refusal_response
from bowling_site.middleware.refusal_pages import refusal_page
from games.core.errors import Refusal
from games.players.guests import SignUpRequired, current_guests, guest_of
from games.players.models import Player
from games.players.rate_limits import count_request

# A guest may GET these.
MAY_READ = {
    # The site
    "home",
    "lobby-lists",
    "guide",
    "help",
    "leaderboards",
    "profile",
    "manifest",
    "scorebook-rules",
    "bowling_site.health.healthz",
    "bowling_site.pwa.views.offline",
    "bowling_site.pwa.views.scorebook_bundle",
    "bowling_site.pwa.views.service_worker",
    "django.views.generic.base.RedirectView",
    "api-1:openapi-json",
    "api-1:openapi-view",
    "api-1:player-profile",
    # Tables and practice
    "table",
    "table-event",
    "replay",
    "replay-picture",
    "practice",
    "api-1:table",
    "api-1:table-log",
    "api-1:read_lesson",
    "api-1:read_daily",
    # Tournaments
    "tournaments",
    "tournament",
    "tournament-live",
    "tournament-print",
    "tournament-corrections",
    "api-1:list_tournaments",
    "api-1:read_tournament",
    # The tour and the daily open
    "tour",
    "daily-open",
    # Solitaire
    "solitaire",
    "solitaire-day",
    "solitaire-game",
    "solitaire-rules",
    "blank-scorecard",
    "api-1:solitaire",
    "api-1:read_log",
    "api-1:read_best",
    # Links that are shared with people who have no account
    "league-calendar",
    "league-claim",
    "league-join",
    "league-public",
    "league-public-working",
    "scorebook-export",
    "scorebook-shared",
    "scorebook-shared-visit",
    "api-1:scorebook-state",
    "api-1:scorebook-visit-state",
    # Accounts
    "account",
    "account_email_verification_sent",
    "account_inactive",
    "account_reset_password_done",
    "account_reset_password_from_key_done",
    "club-invitation",
}
# A guest may also POST to these.
MAY_USE = {
    # Tables and practice
    "new-table",
    "pass-the-phone",
    "play-bot",
    "table-invite",
    "api-1:open_table",
    "api-1:join",
    "api-1:choose_hand",
    "api-1:choose_way",
    "api-1:bowl",
    "api-1:resign",
    "api-1:give_time",
    "api-1:keep_waiting",
    "api-1:call_in_bots",
    "api-1:read_rematch",
    "api-1:call_off_rematch",
    "api-1:send_cheer",
    "api-1:practice",
    # Tournaments
    "tournament-enter",
    "tournament-bowl",
    "tournament-withdraw",
    "api-1:enter_tournament",
    "api-1:bowl_in_tournament",
    "api-1:withdraw_from_tournament",
    # The tour and the daily open
    "tour-bowl",
    "tour-give-up",
    "tour-ball",
    "daily-open-bowl",
    # Solitaire
    "solitaire-new",
    "api-1:deal",
    "api-1:read_plays",
    "api-1:end_ball",
    "api-1:undo",
    "api-1:hint",
    "api-1:check",
    # Accounts
    "preferences",
    "api-1:read_preferences",
    "export-account",
    "unsubscribe",
    "account_reset_password",
}
# allauth turns a signed-in player away from these, or signs them out unasked. So it is not shown the guest.
ENTRANCES = {
    "account_signup",
    "account_login",
    "account_confirm_email",
    "account_reset_password_from_key",
    "mfa_authenticate",
}
EXIT = "account_logout"


class GuestRequest(HttpRequest):
    """The type of a request to an entrance or the exit. `guest` is set if a guest sent it."""

    guest: Player


class GuestMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if settings.INVITE_ONLY and guest_of(request.user):
            logout(request)

    def process_view(self, request: GuestRequest, *_view: Any) -> HttpResponse | None:
        assert request.resolver_match
        name = request.resolver_match.view_name
        if name in MAY_USE or (name in MAY_READ and request.method in ("GET", "HEAD")):
            return None
        guest = guest_of(request.user)
        if guest is None:
            return None
        if name not in (*ENTRANCES, EXIT):
            return refuse(request, guest)
        request.guest = guest
        if name in ENTRANCES:
            request.user = AnonymousUser()
        return None

    def process_template_response(
        self, request: GuestRequest, response: SimpleTemplateResponse
    ) -> SimpleTemplateResponse:
        """Draw an entrance's page for the guest whom its view was not shown."""
        if hasattr(request, "guest"):
            request.user = request.guest
        return response

    def process_response(self, request: GuestRequest, response: HttpResponse) -> HttpResponse:
        """Tell a guest's tables if they have just signed up, or signed out, or in as somebody else."""
        if not hasattr(request, "guest"):
            return response
        if not current_guests().contains(request.guest):
            announce_sign_up(request.guest)
        elif request.session.get(SESSION_KEY) != str(request.guest.pk):
            abandon_guest(request.guest)
        return response


def refuse(request: HttpRequest, guest: Player) -> HttpResponse:
    if not is_api_request(request):
        return refusal_page(request, SignUpRequired())
    try:
        # The API counts its own requests, and this one will not reach it.
        count_request(request, guest)
    except Refusal as too_many:
        return refusal_response(too_many)
    return refusal_response(SignUpRequired())
