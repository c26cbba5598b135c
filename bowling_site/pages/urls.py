from django.urls import path

from bowling_site.pages import views

urlpatterns = [
    path("", views.home, name="home"),
    path("lobby", views.lobby_lists, name="lobby-lists"),
    path("new-table", views.new_table, name="new-table"),
    path("guide", views.show_guide, name="guide"),
    path("favicon.ico", views.favicon),
]
