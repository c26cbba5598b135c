from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "bowling_site.pages"
    # The record of applied migrations knows the app by this label.
    label = "home"
