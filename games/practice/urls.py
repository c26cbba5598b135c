from django.urls import path

from games.practice import views
from games.tables.replays import views as replays_views

urlpatterns = [
    path("practice", views.practice, name="practice"),
    path("replays/<slug:table_id>", replays_views.replay, name="replay"),
    path("replays/<slug:table_id>/picture.png", replays_views.picture, name="replay-picture"),
]
