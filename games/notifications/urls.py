from django.urls import path

from games.notifications import views

urlpatterns = [
    path("account/push/start", views.start_push, name="start-push"),
    path("account/push/stop", views.stop_push, name="stop-push"),
    path("unsubscribe/<token>", views.unsubscribe, name="unsubscribe"),
]
