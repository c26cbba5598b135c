"""The pages on which a captain enters a match, and on which it is confirmed."""

from hashlib import sha256

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.core.errors import Conflict, Invalid, NotFound
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member
from leagues.core.forms import succeed
from leagues.core.lookups import find_pairing
from leagues.models import League, MatchReport, Pairing
from leagues.night import reports
from leagues.night.actions import reports as actions
from leagues.night.forms import SendBackForm, VersionForm
from leagues.night.previews import differences
from leagues.night.report_form import MatchForm
from leagues.scores.lineups import is_ahead_of_turn


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def enter_match(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    return match_entry_page(request, league_for_member(league_id, request.user), pairing_id, from_cards={})


def match_entry_page(
    request: SignedInRequest, league: League, pairing_id: int, from_cards: reports.MatchGames
) -> HttpResponse:
    """Show, preview or send a match. Its form starts from the scorebook's games, over any sent before."""
    try:
        pairing, role = actions.match_to_enter(request.user, league, pairing_id)
    except Conflict as refusal:
        messages.error(request, refusal.detail)
        return redirect("league-report", league.id, pairing_id)
    report = reports.unconfirmed_report(pairing)
    sent = reports.reported_games(report) if report else {}
    form, preview = MatchForm(request.POST or None, pairing, _overlaid(sent, from_cards)), None
    games = form.read() if request.POST else None
    if games:
        games = reports.with_cards(games, from_cards)
        try:
            preview = actions.preview_games(pairing, games)
            if seen := request.POST.get("send"):
                return _done(
                    request, actions.send_report(request.user, league.id, pairing.id, games, seen=seen)
                )
        except (Conflict, Invalid) as refusal:
            form.add_refusal(refusal)
    context = {
        "league": league,
        "pairing": pairing,
        "role": role,
        "report": report,
        "form": form,
        "preview": preview,
        "from_cards": from_cards and sha256(repr(from_cards).encode()).hexdigest(),
        "overruled": from_cards and differences(league, reports.stored_games(pairing), from_cards),
        "changes": differences(league, sent, games) if games and preview else [],
        "agrees": bool(report and games and role.may_answer(report) and games.items() <= sent.items()),
        "rival": _rival_to_ask(pairing, role.team_id),
        "is_early": report.is_pre_bowled if report else is_ahead_of_turn(pairing.week),
    }
    return render(request, "leagues/night/enter_match.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def show_report(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    if league.is_online:
        return redirect(league)
    pairing = find_pairing(league, pairing_id)
    if request.method == "POST":
        try:
            return _answer(request, pairing)
        except (Conflict, Invalid, NotFound) as refusal:
            messages.error(request, refusal.detail)
            return redirect(request.path)
    report, role = MatchReport.objects.filter(pairing=pairing).first(), reports.role_in(pairing, request.user)
    context = {
        "league": league,
        "pairing": pairing,
        "role": role,
        "report": report,
        "is_open": reports.takes_scores(pairing),
        "is_scored": bool(reports.fully_scored([pairing])),
    }
    if report and not report.is_confirmed:
        preview, problem = actions.review_report(report)
        context |= {
            "preview": preview,
            "problem": problem,
            "may_answer": role.may_answer(report),
            "may_discard": role.may_discard(report),
            "rival": _rival_to_ask(pairing, report.team_id),
            "form": SendBackForm(),
        }
        return render(request, "leagues/night/report.html", context)
    return render(request, "leagues/night/no_report.html", context)


def _overlaid(under: reports.MatchGames, over: reports.MatchGames) -> reports.MatchGames:
    """Merge two versions of a match, which may have the same bowler, or the same card, in different slots."""
    placed = {(slot.number, game.bowler_id) for slot, game in over.items()}
    cards = {game.card_id for game in over.values()} - {None}
    return {
        slot: game
        for slot, game in under.items()
        if (slot.number, game.bowler_id) not in placed and game.card_id not in cards
    } | over


def _answer(request: SignedInRequest, pairing: Pairing) -> HttpResponse:
    match, sent = (request.user, pairing.week.league_id, pairing.id), request.POST
    shown = VersionForm(sent)
    version = shown.cleaned_data["version"] if shown.is_valid() else 0
    if sent.get("do") == "discard":
        actions.discard_report(*match, version=version)
        return succeed(request, _("The scores are discarded."), pairing.week.league)
    if sent.get("do") == "send-back":
        return _done(request, actions.send_back(*match, sent.get("comment", ""), version=version))
    return _done(request, actions.confirm_report(*match, seen=sent.get("seen", "")))


def _done(request: SignedInRequest, report: MatchReport) -> HttpResponse:
    if report.is_confirmed:
        return succeed(request, _("The scores are confirmed, and now count."), report)
    message = _("The scores are sent.") if report.is_waiting else _("The scores are sent back.")
    return succeed(request, message, report)


def _rival_to_ask(pairing: Pairing, team_id: int | None) -> str:
    """Name the other team, if it has a captain who can answer here."""
    rival = pairing.away if team_id == pairing.home_id else pairing.home
    return rival.name if rival and rival.id in reports.captains_in(rival.league, pairing.week.number) else ""
