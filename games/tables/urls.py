from django.urls import path

from games.tables import views

urlpatterns = [
    path("bot", views.play_bot, name="play-bot"),
    path("<slug:table_id>", views.table, name="table"),
    path("<slug:table_id>/invite/<slug:invite>", views.invitation, name="table-invite"),
]
