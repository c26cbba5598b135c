from django.urls import path

from leagues.tournaments.tour import views

urlpatterns = [
    path("tour", views.tour, name="tour"),
    path("tour/bowl", views.bowl_stop, name="tour-bowl"),
    path("tour/<slug:tournament_id>/give-up", views.give_up, name="tour-give-up"),
    path("tour/ball", views.choose_look, name="tour-ball"),
]
