from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from games.core.errors import Refusal
from games.notifications import subscriptions
from games.notifications.forms import SubscriptionsForm
from games.notifications.mail import notices
from games.notifications.models import Channel
from games.notifications.push import devices, vapid
from games.players.actions import set_preferences
from games.players.auth import SignedInRequest
from games.players.forms import PreferencesForm


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def change_settings(request: SignedInRequest) -> HttpResponse:
    """Show the Settings page, which saves a player's preferences and their subscriptions together."""
    player, posted = request.user, request.POST if request.method == "POST" else None
    preferences = PreferencesForm(posted, initial={"theme": player.theme, "sound": player.sound})
    channels = SubscriptionsForm(player, posted)
    if preferences.is_valid() and channels.is_valid():
        with transaction.atomic():
            set_preferences(player, **preferences.cleaned_data)
            subscriptions.set_all_wanted(player, channels.cleaned_data)
        messages.success(request, _("Your settings are saved."))
        return redirect("preferences")
    context = {
        "preferences": preferences,
        "channels": channels,
        "push_key": vapid.public_key(),
        "has_devices": devices.signed_in().filter(player=player).exists(),
        "pushes_here": player.devices.filter(session_key=request.session.session_key).exists(),
        "mail_rejected_at": notices.rejected_at(player),
    }
    return render(request, "notifications/settings.html", context)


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
