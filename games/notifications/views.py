from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from games.core.errors import Refusal
from games.notifications import subscriptions
from games.notifications.mail import notices
from games.notifications.models import Channel
from games.notifications.push import devices
from games.players.auth import SignedInRequest


@login_required
@require_POST
def start_push(request: SignedInRequest) -> HttpResponse:
    subscription = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    try:
        devices.add_device(request.user, request.session, *subscription)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("preferences")


@login_required
@require_POST
def stop_push(request: SignedInRequest) -> HttpResponse:
    devices.remove_devices(request.user)
    return redirect("preferences")


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Stop or restart one kind of mail. Only a POST acts, since mail programs fetch links to check them.

    The signed link stands in for signing in and for a CSRF token, which a mail program's click cannot send.
    """
    player, kind = notices.read_unsubscribe_token(token)
    if request.method == "POST":
        subscriptions.set_wanted(player, Channel.MAIL, kind, wanted="subscribe" in request.POST)
    subscribed = kind in subscriptions.wanted_kinds(player, Channel.MAIL)
    context = {"name": player.username, "kind": kind.label, "subscribed": subscribed}
    return render(request, "notifications/unsubscribe.html", context)
