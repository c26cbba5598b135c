from datetime import timedelta

import pytest
from django.utils import timezone

from games.notifications import outbox
from games.notifications.actions import notify, withdraw
from games.notifications.models import Channel, NoticeKind
from games.notifications.tasks import delete_expired


def tell(player, key, text=None, topic="week"):
    expires_at = timezone.now() + timedelta(hours=1)
    fields = {"kind": NoticeKind.LEAGUE, "path": "/", "expires_at": expires_at, "in_lobby": True}
    notify(player.pk, topic=topic, key=key, text=text or key, **fields)


def shown(player):
    return sorted(notice.text for notice in outbox.shown_to(player.pk))


def push_all():
    return [notice.text for notice in outbox.unsent(Channel.PUSH) if outbox.claim(notice, Channel.PUSH)]


def test_a_notice_replaces_those_on_its_topic_alone(ann):
    tell(ann, "Monday")
    tell(ann, "Dues", topic="money")
    tell(ann, "Friday")
    assert shown(ann) == sorted(push_all()) == ["Dues", "Friday"]


def test_going_back_to_an_earlier_notice_shows_it_again_but_does_not_send_it_again(ann):
    pushed = []
    for day in ("Monday", "Friday", "Monday"):
        tell(ann, day)
        pushed += push_all()
    assert (shown(ann), pushed) == (["Monday"], ["Monday", "Friday"])


def test_a_topic_is_withdrawn_from_one_player_or_from_all(ann, make_player):
    bob = make_player("bob")
    for player in (ann, bob):
        tell(player, "Monday")
    withdraw("week", ann.pk)
    assert (shown(ann), shown(bob)) == ([], ["Monday"])
    withdraw("week")
    assert shown(bob) == []


def test_a_long_text_is_cut_to_fit(ann):
    tell(ann, "1", "x" * 301)
    assert shown(ann) == ["x" * 299 + "…"]


@pytest.mark.parametrize(("days", "kept"), [(1, ["sent", "unsent"]), (2, ["sent"]), (90, ["sent"]), (91, [])])
def test_an_expired_notice_is_kept_for_long_only_if_it_was_sent(ann, time_machine, days, kept):
    time_machine.move_to("2027-01-05T12:00Z")
    tell(ann, "sent")
    push_all()
    tell(ann, "unsent", topic="money")
    time_machine.shift(timedelta(days=days))
    delete_expired()
    assert sorted(ann.notices.values_list("key", flat=True)) == kept
