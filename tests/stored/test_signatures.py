"""What version 1.0 derived from its secret key, and left in inboxes and browsers. 1.0 made these values."""

import pytest

from games.notifications.push import vapid
from games.players.models import Player

UNSUBSCRIBE_PATH = "/unsubscribe/1:turn:GPVFoT4f85CAXuPwnrKpmLg2xjN1U55XqDYa5yGCJ6g"
PUSH_KEY = "BAFZzVbGGtu_9c607trPHmIywYO2dGZ27P_xn0LCU2Ciqf2N6HgmRGgEglb-AeReIbTIwHdYE4HOB-cY2TA5CbA"


@pytest.fixture(autouse=True)
def _secret_key(settings):
    settings.SECRET_KEY = "a key from 1.0"


def test_an_unsubscribe_link_in_an_old_mail_still_works(db, client):
    ann = Player.objects.create(pk=1, username="ann")
    client.post(UNSUBSCRIBE_PATH)
    assert list(ann.unsubscriptions.values_list("channel", "kind")) == [("mail", "turn")]


def test_pushes_are_signed_with_the_key_that_browsers_subscribed_to():
    assert vapid.public_key() == PUSH_KEY
