from django.urls import path

from games.players import views

urlpatterns = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke", views.revoke_token, name="revoke-token"),
    path("invitations/<slug:code>", views.invitation, name="club-invitation"),
]
