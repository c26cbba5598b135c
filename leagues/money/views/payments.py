from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.players.auth import SignedInRequest
from leagues.core.forms import succeed
from leagues.models import League, Week
from leagues.money.access import money_for_organizer
from leagues.money.actions.entries import last_entry_id
from leagues.money.currencies import format_money
from leagues.money.envelopes import Dues, Envelope
from leagues.money.forms.payments import EnvelopeForm


@login_required
def take_payments(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = money_for_organizer(league_id, request.user)
    last_entry, weeks = last_entry_id(league), list(league.weeks.all())
    week = _week_asked(league, weeks, request.GET.get("week"))
    envelopes = Dues(league).envelopes(week.number) if week else []
    context: dict[str, object] = {"league": league, "week": week, "weeks": weeks, "envelopes": envelopes}
    if week and envelopes:
        envelope = _envelope_asked(envelopes, request.GET.get("team"))
        form = EnvelopeForm(request.POST or None, league, last_entry, envelope, week.number)
        if entries := form.record(request.user):
            total = format_money(sum(entry.cash for entry in entries), league.money.currency)
            message = _("Recorded %(total)s for %(team)s.") % {"total": total, "team": envelope.name}
            return succeed(request, message, f"{request.path}?week={week.number}&team={envelope.key}")
        index = envelopes.index(envelope)
        others = envelopes[index + 1 :] + envelopes[:index]
        context |= {
            "envelope": envelope,
            "form": form,
            "next_envelope": next((each for each in others if each.due), None),
            "taken": sum(each.paid_this_week for each in envelopes),
            "still_due": sum(each.due for each in envelopes),
        }
    return render(request, "leagues/money/payments.html", context)


def _week_asked(league: League, weeks: list[Week], asked: str | None) -> Week | None:
    """With none asked for, choose the latest week that has come or is closed, or else the first."""
    if asked is None:
        today = league.today
        return next(
            (week for week in reversed(weeks) if week.is_closed or week.date <= today),
            next(iter(weeks), None),
        )
    for week in weeks:
        if str(week.number) == asked:
            return week
    raise NotFound("no_such_week", _("This league has no such week."))


def _envelope_asked(envelopes: list[Envelope], asked: str | None) -> Envelope:
    if asked is None:
        return next((each for each in envelopes if each.due), envelopes[0])
    for envelope in envelopes:
        if str(envelope.key) == asked:
            return envelope
    raise NotFound("no_such_team", _("That team has no envelope in this week."))
