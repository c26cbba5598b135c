from http import HTTPStatus
from typing import Any

from allauth.account.stages import LoginStage, LoginStageController
from allauth.mfa.base.views import AuthenticateView
from allauth.mfa.stages import AuthenticateStage
from allauth.mfa.totp.views import ActivateTOTPView, DeactivateTOTPView
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from games.players.auth import SignedInRequest
from games.players.lock import lock_player
from games.players.second_factor.actions import app_of, has_second_factor, use_up_code
from games.players.second_factor.forms import OFFERED_KEY, TurnOnForm
from games.players.sessions import end_sessions


@method_decorator(sensitive_post_parameters(), name="dispatch")
class EnterCodeView(AuthenticateView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # If it was turned off meanwhile, allauth's two sign-in pages would redirect to each other for ever.
        stage = LoginStageController.enter(request, AuthenticateStage.key)
        if stage and not has_second_factor(stage.login.user):
            return start_again(stage)
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Take a form with no code as Cancel. allauth's Cancel signs out, which costs a guest their games."""
        if "code" in request.POST:
            return super().post(request, *args, **kwargs)
        return start_again(self.stage)


def start_again(stage: LoginStage) -> Any:
    to_sign_in, wanted = stage.abort(), stage.login.redirect_url
    return redirect_to_login(wanted) if wanted else to_sign_in


@method_decorator([sensitive_post_parameters(), never_cache, login_required], name="dispatch")
class TurnOnView(ActivateTOTPView):  # type: ignore[misc]
    def dispatch(self, request: SignedInRequest, *args: Any, **kwargs: Any) -> Any:
        # allauth would answer a second tab by offering to turn it off.
        if has_second_factor(request.user):
            return redirect("mfa_index")
        return super().dispatch(request, *args, **kwargs)

    @transaction.atomic
    def form_valid(self, form: TurnOnForm) -> Any:
        player, session = self.request.user, self.request.session
        # The lock makes the second of two tabs at once see what the first did.
        if has_second_factor(lock_player(player)):
            return redirect("mfa_index")
        response = super().form_valid(form)
        # allauth would let this code sign somebody in as well.
        use_up_code(app_of(player), form.cleaned_data["code"])
        del session[OFFERED_KEY]
        end_sessions(player, keep=session.session_key)
        return response

    def form_invalid(self, form: TurnOnForm) -> HttpResponse:
        """Answer as a refusal, since the page shows the key and a refusal is never kept for a repeat."""
        page: HttpResponse = super().form_invalid(form)
        page.status_code = HTTPStatus.UNPROCESSABLE_ENTITY
        return page


@method_decorator(login_required, name="dispatch")
class TurnOffView(DeactivateTOTPView):  # type: ignore[misc]
    def dispatch(self, request: SignedInRequest, *args: Any, **kwargs: Any) -> Any:
        # allauth would answer a second tab with "not found".
        if not has_second_factor(request.user):
            return redirect("mfa_index")
        return super().dispatch(request, *args, **kwargs)
