from django.urls import path

from leagues.tournaments.daily import views

urlpatterns = [
    path("daily-open", views.daily_open, name="daily-open"),
    path("daily-open/bowl", views.bowl_daily_open, name="daily-open-bowl"),
]
