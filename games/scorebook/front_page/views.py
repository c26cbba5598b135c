from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from games.players.models import Player
from games.scorebook.actions.pasting import add_pasted_game
from games.scorebook.front_page.forms import PasteForm
from games.scorebook.front_page.listing import scores_on, with_cards
from games.scorebook.loading import load_visit
from games.scorebook.visit_forms import StartForm
from games.scorebook.visit_state import visit_state

TEMPLATE = "scorebook/front_page/page.html"
VISITS_A_PAGE = 20


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def front_page(request: SignedInRequest) -> HttpResponse:
    paste = PasteForm(request.POST if request.method == "POST" else None, prefix="paste")
    if paste.is_valid():
        with refusals_on(paste):
            visit = add_pasted_game(request.user, paste.pasted, paste.bowled_on)
            if not paste.pasted.titles:
                return redirect(visit)
            # A visit's page is the same for everybody, so it cannot show a message.
            added = _("The card is added. Read as a title, not as a bowler: %s")
            messages.info(request, added % " / ".join(paste.pasted.titles))
            return redirect("scorebook")
    context = shell_context() | _own_context(request.user, request.GET.get("page")) | {"paste": paste}
    return render(request, TEMPLATE, context)


def shell_context() -> dict[str, object]:
    """The context that is the same for everybody. It is all that the page has with no signal."""
    return {"start": StartForm()}


def _own_context(keeper: Player, page_number: str | None) -> dict[str, object]:
    visits = keeper.visits.order_by("-date", "-created_at", "id")
    page = Paginator(with_cards(visits), VISITS_A_PAGE).get_page(page_number)
    latest = visits.first()
    return {
        "page": page,
        "rows": [(visit, list(scores_on(visit))) for visit in page],
        "setup": {
            "keeper": {"id": keeper.pk, "name": keeper.username, "theme": keeper.theme},
            "latest": visit_state(load_visit(latest)) if latest else None,
            "is_first_page": page.number == 1,
        },
    }
