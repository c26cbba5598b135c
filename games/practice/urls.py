from django.urls import path

from games.practice import views

urlpatterns = [
    path("practice", views.practice, name="practice"),
    path("replays/<slug:table_id>", views.replay, name="replay"),
    path("replays/<slug:table_id>/picture.png", views.picture, name="replay-picture"),
]
