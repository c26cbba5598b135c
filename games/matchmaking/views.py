from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.core.forms import refusals_on
from games.matchmaking.actions import challenges, pairing
from games.matchmaking.forms import AnswerForm, ChallengeForm, PairingForm
from games.players.auth import SignedInRequest
from games.players.lookup import other_player_named
from games.players.preferences import hand_for_new_game


@login_required
def new_challenge(request: SignedInRequest) -> HttpResponse:
    initial = {field: request.GET.get(field) for field in ("name", "by_hand")}
    form = ChallengeForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            opponent = other_player_named(form.cleaned_data["name"], request.user)
            hand = hand_for_new_game(request)
            return redirect(challenges.send_challenge(request.user, opponent, form.options(), hand))
    context = {"form": form, "limit": challenges.MAX_OPEN_CHALLENGES}
    return render(request, "matchmaking/new_challenge.html", context)


@login_required
@never_cache
def challenge(request: SignedInRequest, challenge_id: str) -> HttpResponse:
    form = AnswerForm(request.POST)
    if form.is_valid():
        answer, hand = form.cleaned_data["answer"], hand_for_new_game(request)
        answered = challenges.answer_challenge(challenge_id, request.user, answer, hand)
        return redirect(answered.table or "home")
    found = challenges.find_challenge(challenge_id, request.user)
    if found.table:
        return redirect(found.table)
    return render(request, "matchmaking/challenge.html", {"challenge": found})


@login_required
@never_cache
def challenge_news(request: SignedInRequest, challenge_id: str) -> HttpResponse:
    """Tell a challenge's page, which polls here, to reload once the challenge is no longer open."""
    is_open = challenges.find_challenge(challenge_id, request.user).status == "open"
    return HttpResponse(status=204) if is_open else HttpResponseClientRefresh()


@login_required
def pair(request: SignedInRequest) -> HttpResponse:
    form = PairingForm(request.POST)
    # Somebody who had to sign in first comes back here with a GET.
    if request.method != "POST" or not form.is_valid():
        return redirect("home")
    hand = hand_for_new_game(request)
    return redirect(pairing.pair(request.user, hand=hand, can_move=True, **form.cleaned_data))
