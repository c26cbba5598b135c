from django.urls import path

from games.matchmaking import views

urlpatterns = [
    path("challenges/new", views.new_challenge, name="new-challenge"),
    path("challenges/<slug:challenge_id>", views.challenge, name="challenge"),
    path("challenges/<slug:challenge_id>/news", views.challenge_news, name="challenge-news"),
    path("pairing", views.pair, name="pairing"),
]
