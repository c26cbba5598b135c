from django.urls import path

from games.players import views

urlpatterns = [
    path("account/", views.account, name="account"),
    path("account/tokens/<int:token_id>/revoke", views.revoke_token, name="revoke-token"),
    path("account/invitations/<slug:code>", views.invitation, name="club-invitation"),
    path("blocks", views.blocked_players, name="blocks"),
]
