from django.urls import path

from games.players import views
from games.players.second_factor import views as second_factor

urlpatterns = [
    path("account/", views.account, name="account"),
    path("account/tokens/<int:token_id>/revoke", views.revoke_token, name="revoke-token"),
    path("account/invitations/<slug:code>", views.invitation, name="club-invitation"),
    path("blocks", views.blocked_players, name="blocks"),
    # These take the place of allauth's views, at the same addresses and under the same names.
    path("accounts/2fa/authenticate/", second_factor.EnterCodeView.as_view(), name="mfa_authenticate"),
    path("accounts/2fa/totp/activate/", second_factor.TurnOnView.as_view(), name="mfa_activate_totp"),
    path("accounts/2fa/totp/deactivate/", second_factor.TurnOffView.as_view(), name="mfa_deactivate_totp"),
]
