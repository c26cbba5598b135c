from django.urls import path

from bowling_site.help import views

urlpatterns = [
    path("", views.help_page, name="help"),
    path("<slug:name>", views.help_page, name="help"),
]
