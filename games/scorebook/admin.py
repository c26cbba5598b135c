from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.admin import ReadOnlyAdmin, ReadOnlyMixin
from games.scorebook.actions import delete_game
from games.scorebook.models import AlleyCard, AlleyGame


class CardInline(ReadOnlyMixin, admin.TabularInline[AlleyCard, AlleyGame]):
    model = AlleyCard
    fields = readonly_fields = ("name", "marks", "total")

    @admin.display(description=_("marks"))
    def marks(self, card: AlleyCard) -> str:
        return card.line.as_text()

    @admin.display(description=_("total"))
    def total(self, card: AlleyCard) -> int:
        return card.line.card.total


@admin.register(AlleyGame)
class AlleyGameAdmin(ReadOnlyAdmin[AlleyGame]):
    list_display = fields = ("id", "keeper", "ruleset", "created_at")
    list_select_related = ("keeper",)
    search_fields = ("id__exact", "keeper__username__iexact")
    inlines = (CardInline,)
    actions = ("remove",)

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("scorebook.delete_alleygame")

    @admin.action(description=_("Delete the chosen games"), permissions=["remove"])
    def remove(self, request: HttpRequest, games: QuerySet[AlleyGame]) -> HttpResponse | None:
        return self.confirm_and_act(
            request,
            games,
            lambda game: delete_game(game.keeper, game.id),
            title=gettext("Delete these self-reported games?"),
            message=gettext("Deleted."),
        )
