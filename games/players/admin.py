from collections.abc import Callable
from typing import cast

from allauth.account.decorators import secure_admin_login
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.players import actions
from games.players.models import Player
from games.refusals import Refusal

# Django's own sign-in form has no limit on guesses.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Read-only: a player is changed by the actions on the list."""

    fields = list_display = ("username", "email", "is_active", "is_staff", "date_joined", "last_login")
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username", "email"]
    ordering = ["username"]
    actions = ["issue_reset_links", "suspend", "reinstate"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def has_govern_permission(self, request: HttpRequest) -> bool:
        # Whoever can issue a reset link can become any player, so no lesser permission will do.
        return request.user.is_superuser

    @admin.action(description=_("Issue a one-time password reset link"), permissions=["govern"])
    def issue_reset_links(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        paths = self._for_each(request, players, actions.issue_reset_path, gettext("Issued a reset link."))
        if not paths:
            return None
        links = {player: request.build_absolute_uri(path) for player, path in paths.items()}
        context = self.admin_site.each_context(request) | {"title": _("Reset links"), "links": links}
        return TemplateResponse(request, "players/reset_links.html", context)

    @admin.action(description=_("Suspend"), permissions=["govern"])
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        by = cast(Player, request.user)
        self._for_each(request, players, lambda player: actions.suspend(player, by=by), gettext("Suspended."))

    @admin.action(description=_("Reinstate"), permissions=["govern"])
    def reinstate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._for_each(request, players, actions.reinstate, gettext("Reinstated."))

    def _for_each(
        self, request: HttpRequest, players: QuerySet[Player], act: Callable[[Player], str | None], deed: str
    ) -> dict[Player, str | None]:
        """Act on each player, note the deed in their history, and return what came of those not refused."""
        done = {}
        for player in players:
            try:
                done[player] = act(player)
            except Refusal as refusal:
                self.message_user(request, refusal.detail, messages.ERROR)
            else:
                self.log_change(request, player, deed)
                self.message_user(request, f"{player}: {deed}", messages.SUCCESS)
        return done
