from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe

from games.core.errors import Conflict, Forbidden
from games.core.forms import refusals_on
from games.core.links import absolute_url
from games.players.auth import SignedInRequest
from leagues.core.access import find_league, organizes
from leagues.core.forms import succeed
from leagues.from_scorebook.actions import enter_cards, fingerprint_of
from leagues.from_scorebook.captains import is_captain, match_from_cards
from leagues.from_scorebook.choosing import league_choices
from leagues.from_scorebook.forms import CardsForm
from leagues.from_scorebook.shared import SharedCards
from leagues.night.views.reports import match_entry_page
from leagues.scores.actions import RecordedScores

Finder = Callable[[str], SharedCards]


@login_required
@require_safe
def choose_league(request: SignedInRequest, share_key: str, find: Finder) -> HttpResponse:
    shared = find(share_key)
    choices = league_choices(request.user, shared.visit)
    if len(choices) == 1 and choices[0].may_enter:
        return redirect(shared.entry_path(choices[0].league))
    context = {
        "shared": shared,
        "own": [(each.league, shared.entry_path(each.league)) for each in choices if each.may_enter],
        "others": [each for each in choices if not each.may_enter],
        "link": absolute_url(request, request.path),
    }
    return render(request, "leagues/from_scorebook/choose_league.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def assign_cards(request: SignedInRequest, league_id: str, share_key: str, find: Finder) -> HttpResponse:
    league = find_league(league_id)
    is_organizer = organizes(request.user, league)
    if not (is_organizer or is_captain(request.user, league)):
        raise Forbidden("not_captain", _("Only a team's captain or an organizer can enter scores."))
    if not league.weeks.exists():
        raise Conflict("no_schedule", _("This league has no schedule yet, so it cannot take scores."))
    if is_organizer:
        return _save_scores(request, CardsForm(request.POST or None, league, find(share_key)))
    # A captain's answers stay in the address, while the match's own form is posted to it.
    answers = request.GET if "week" in request.GET else None
    return _fill_in_match(request, CardsForm(answers, league, find(share_key)))


def _save_scores(request: SignedInRequest, form: CardsForm) -> HttpResponse:
    if form.is_valid():
        week, assignments = form.cleaned_data["week"], form.assignments()
        enter = partial(enter_cards, request.user, form.league.id, week, assignments)
        with refusals_on(form):
            seen = request.POST.get("seen", "")
            recorded = enter(reason=form.cleaned_data["reason"], seen=seen)
            message = _in_words(recorded, left_out=len(form.shared.finished) - len(assignments))
            return succeed(request, message, "league-scores", form.league.id, week)
        if form.has_error("reason"):
            correction = enter(preview=True)
            return _show(
                request, form, is_organizer=True, correction=correction, seen=fingerprint_of(correction)
            )
    return _show(request, form, is_organizer=True)


def _fill_in_match(request: SignedInRequest, form: CardsForm) -> HttpResponse:
    if form.is_valid():
        with refusals_on(form):
            week = form.cleaned_data["week"]
            pairing, games = match_from_cards(request.user, form.league, week, form.assignments())
            return match_entry_page(request, form.league, pairing.id, games)
    return _show(request, form, is_organizer=False)


def _show(request: SignedInRequest, form: CardsForm, **more: object) -> HttpResponse:
    context = {"league": form.league, "shared": form.shared, "form": form}
    return render(request, "leagues/from_scorebook/enter_cards.html", context | more)


def _in_words(recorded: RecordedScores, left_out: int) -> str:
    if recorded.needs_reason:
        done = _("The correction is saved.")
    elif count := len(recorded.changes):
        done = ngettext("%d score is entered.", "%d scores are entered.", count) % count
    else:
        done = _("The league already has these scores.")
    if not left_out:
        return done
    rest = ngettext("%d finished card is left out.", "%d finished cards are left out.", left_out) % left_out
    return f"{done} {rest}"
