"""Shows tournaments to the site's admins. To take a game off one, void its table."""

from django.contrib import admin

from games.core.admin import ReadOnlyAdmin, ReadOnlyMixin
from leagues.tournaments.models import Amendment, Entry, Tournament


class EntryInline(ReadOnlyMixin, admin.TabularInline[Entry, Tournament]):
    model = Entry
    fields = ("player", "given_name", "bot", "average", "withdrawal", "place")


class AmendmentInline(ReadOnlyMixin, admin.TabularInline[Amendment, Tournament]):
    model = Amendment
    fields = ("made_at", "reason", "changes")


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin[Tournament]):
    list_display = ("name", "kind", "organizer", "venue", "stage", "is_public", "created_at")
    list_select_related = ("organizer",)
    list_filter = ("is_public", "stage")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    inlines = (EntryInline, AmendmentInline)
