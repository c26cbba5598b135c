from functools import partial
from typing import Any, cast

from allauth.account.decorators import secure_admin_login
from allauth.mfa import admin as mfa_admin
from django.conf import settings
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

from games.core.links import absolute_url
from games.players import actions
from games.players.mark_admin import MarkingAdmin
from games.players.models import Invitation, Player
from games.players.second_factor.actions import has_second_factor

# Django's own sign-in form has no limit on guesses, and asks for no code. So it is not shown even to an
# admin, who could sign in there as another.
admin.site.login = secure_admin_login(lambda request: redirect("admin:index"))  # type: ignore[method-assign]
# Its form for a new password has no such limit either, and would leave the admin's API tokens working.
admin.site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[assignment, method-assign]
# allauth's page would show each player's key. It is registered by the import of its module, above.
admin.site.unregister(mfa_admin.Authenticator)


class GuestFilter(admin.SimpleListFilter):
    title = _("guest")
    parameter_name = "guest"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", gettext("Guests")), ("no", gettext("Signed up"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        return queryset.filter(guest_until__isnull=self.value() == "no") if self.value() else queryset


class MarkFilter(admin.SimpleListFilter):
    title = _("fair play")
    parameter_name = "marked"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", gettext("Marked"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        return queryset.filter(marked_at__isnull=False) if self.value() else queryset


@admin.register(Player)
class PlayerAdmin(MarkingAdmin[Player]):
    list_display = ("username", "email", "is_active", "is_staff", "date_joined", "last_login", "guest_until")
    fields = (*list_display, "second_factor", "marked_at", "tables", "fair_play")
    list_filter = [GuestFilter, MarkFilter, "is_active", "is_staff"]
    search_fields = ["username", "email"]
    search_help_text = _("Part of a name or of an email address.")
    ordering = ["username"]
    actions = ["issue_reset_links", "suspend", "reinstate", "mark", "undo_mark"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        is_own_filter = lookup in (GuestFilter.parameter_name, MarkFilter.parameter_name)
        return is_own_filter or super().lookup_allowed(lookup, value, request)

    def has_superuser_permission(self, request: HttpRequest) -> bool:
        # These can take over any account or shut the owner out, so no lesser permission will do.
        return request.user.is_superuser

    @admin.display(description=_("two-step sign-in"), boolean=True)
    def second_factor(self, player: Player) -> bool:
        return has_second_factor(player)

    @admin.display(description=_("tables"))
    def tables(self, player: Player) -> str:
        url = reverse("admin:tables_table_changelist", query={"q": player.username})
        return format_html('<a href="{}">{}</a>', url, gettext("See this player's tables"))

    @admin.display(description=_("fair play"))
    def fair_play(self, player: Player) -> str:
        url = reverse("admin:ratings_reportedplayer_change", args=[player.pk])
        return format_html('<a href="{}">{}</a>', url, gettext("See the reports and the evidence"))

    @admin.action(description=_("Issue a one-time password reset link"), permissions=["superuser"])
    def issue_reset_links(self, request: HttpRequest, selected: QuerySet[Player]) -> HttpResponse | None:
        players = self.selected_rows(request, selected)
        paths = self.act_on_each(request, players, actions.issue_reset_path, gettext("Issued a reset link."))
        if not paths:
            return None
        links = {player: absolute_url(request, str(path)) for player, path in paths.items()}
        context = self.admin_site.each_context(request) | {"title": _("Reset links"), "links": links}
        return TemplateResponse(request, "players/reset_links.html", context)

    @admin.action(description=_("Suspend"), permissions=["superuser"])
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        act = partial(actions.suspend, by=cast(Player, request.user))
        return self.confirm_and_act(
            request, players, act, title=gettext("Suspend"), message=gettext("Suspended.")
        )

    @admin.action(description=_("Reinstate"), permissions=["superuser"])
    def reinstate(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        return self.confirm_and_act(
            request, players, actions.reinstate, title=gettext("Reinstate"), message=gettext("Reinstated.")
        )


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    """Adding an invitation issues it, and deleting one withdraws it."""

    fields = ["note", "places", "expires_at"]
    list_display = ["__str__", "link", "places", "expires_at"]
    search_fields = ["note"]
    view_on_site = False

    @admin.display(description=_("link"))
    def link(self, invitation: Invitation) -> str:
        return settings.SITE_URL + invitation.get_absolute_url()

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        actions.issue_invitation(obj)
