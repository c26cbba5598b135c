from django.urls import path

from bowling_site.account import views

urlpatterns = [
    path("account/settings", views.change_preferences, name="preferences"),
    path("account/push/start", views.start_push, name="start-push"),
    path("account/push/stop", views.stop_push, name="stop-push"),
    path("account/export", views.download_export, name="export-account"),
    path("account/delete", views.delete_account, name="delete-account"),
    path("unsubscribe/<token>", views.unsubscribe, name="unsubscribe"),
]
