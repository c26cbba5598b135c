from django.contrib import admin
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.admin import ReadOnlyAdmin
from games.solitaire.models import SolitaireGame


@admin.register(SolitaireGame)
class SolitaireGameAdmin(ReadOnlyAdmin[SolitaireGame]):
    """Lists games. Admins play too, so it shows no move, and no seed that is still secret."""

    list_display = ("id", "player", "rules", "day", "total", "hinted", "started_at", "finished_at")
    fields = (*list_display, "published_seed")
    list_select_related = ("player",)
    search_fields = ("id__exact", "player__username__iexact")

    @admin.display(description=_("seed"))
    def published_seed(self, game: SolitaireGame) -> str:
        return game.seed if game.is_published else gettext("Secret until the game is published.")
