import pytest

from games.notifications.push.devices import is_push_service


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:DEF-_1",
        "https://jmt17.google.com/fcm/send/abc:DEF-_1",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=abc%2b",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert is_push_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "https://jmt17.google.com/abc",
        "https://jmt17.google.com/fcm/send/../../abc",
        "https://jmt17.google.com.club.test/fcm/send/abc",
        "https://www.google.com/fcm/send/abc",
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.club.test/abc",
        "https://fcm.googleapis.com@club.test/abc",
        "https://club.test\\.push.apple.com/abc",
        "https://club.test/.push.apple.com/abc",
        "https://notpush.apple.com/abc",
        "https://web.push.apple.com/abc\n",
        "https://web.push.apple.com/" + "a" * 2000,
    ],
)
def test_no_other_address_is(endpoint):
    assert not is_push_service(endpoint)
