from allauth.account.forms import ReauthenticateForm
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from bowling_site.account import deletion, export
from games.core.errors import Refusal
from games.core.forms import refusals_on
from games.notifications import subscriptions
from games.notifications.forms import PreferencesForm
from games.notifications.mail import notices
from games.notifications.models import Channel
from games.notifications.push import devices, vapid
from games.players.auth import SignedInRequest

form_page = require_http_methods(["GET", "HEAD", "POST"])


@login_required
@never_cache
@form_page
def change_preferences(request: SignedInRequest) -> HttpResponse:
    form = PreferencesForm(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        theme, sound = form.cleaned_data["theme"], form.cleaned_data["sound"]
        subscriptions.change_preferences(request.user, theme=theme, sound=sound, wanted=form.wanted())
        messages.success(request, _("Your settings are saved."))
        return redirect("preferences")
    context = {
        "form": form,
        "push_key": vapid.public_key(),
        "device_count": devices.signed_in().filter(player=request.user).count(),
        "pushes_here": request.user.devices.filter(session_key=request.session.session_key).exists(),
        "mail_rejected_at": notices.rejected_at(request.user),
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
@form_page
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """The link stands in for signing in and for a CSRF token, which a mail program's one click cannot send.

    Only a POST acts, since mail programs fetch links to check them.
    """
    player, kind = notices.addressee(token)
    if request.method == "POST":
        subscriptions.set_wanted(player, Channel.MAIL, kind, wanted="subscribe" in request.POST)
    subscribed = kind in subscriptions.wanted_kinds(player, Channel.MAIL)
    context = {"name": player.username, "kind": kind.label, "subscribed": subscribed}
    return render(request, "notifications/unsubscribe.html", context)


@login_required
@never_cache
@require_POST
def download_export(request: SignedInRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="second-arrow.zip"'}
    return HttpResponse(export.export(request.user), content_type="application/zip", headers=headers)


@sensitive_post_parameters()
@login_required
@never_cache
@form_page
def delete_account(request: SignedInRequest) -> HttpResponse:
    # allauth's form counts a wrong password against the same limit as signing in does.
    form = ReauthenticateForm(request.POST if request.method == "POST" else None, user=request.user)
    if form.is_valid():
        with refusals_on(form):
            deletion.delete_account(request.user)
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    return render(request, "account/delete.html", {"form": form})
