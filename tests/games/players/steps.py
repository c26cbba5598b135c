from django.contrib.auth import get_user
from django.test import Client

from tests.conftest import PASSWORD

NEW_PASSWORD = "brooklyn-side-again"


def who_is(client):
    return get_user(client).username


def sign_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def can_sign_in(name, password):
    client = Client()
    sign_in(client, name, password)
    return who_is(client) == name


def use_reset_link(link, password=NEW_PASSWORD, **more):
    client = Client()
    form_path = client.get(link, follow=True).request["PATH_INFO"]
    client.post(form_path, {"password1": password, "password2": password, **more})
    return client
