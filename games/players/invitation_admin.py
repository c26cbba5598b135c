from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.players.actions import issue_invitation
from games.players.models import Invitation


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    """Adding one issues it, and deleting one withdraws it."""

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
        issue_invitation(obj)
