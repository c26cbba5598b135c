from allauth.account.forms import ReauthenticateForm
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from bowling_site.account import deletion, export
from games.core.forms import refusals_on
from games.players.auth import SignedInRequest


@login_required
@never_cache
@require_POST
def download_export(request: SignedInRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="second-arrow.zip"'}
    return HttpResponse(export.export_account(request.user), content_type="application/zip", headers=headers)


@sensitive_post_parameters()
@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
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
