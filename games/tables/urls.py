"""A table's own page and its replay are routed by `bowling_site.urls`, which chooses their templates."""

from django.urls import path

from games.tables import seating_views, views
from games.tables.replays.views import picture

urlpatterns = [
    path("tables/bot", seating_views.play_bot, name="play-bot"),
    path("tables/<slug:table_id>/invite/<slug:invite>", seating_views.invitation, name="table-invite"),
    path("tables/<slug:table_id>/event", views.event, name="table-event"),
    path("replays/<slug:table_id>/picture.png", picture, name="replay-picture"),
]
