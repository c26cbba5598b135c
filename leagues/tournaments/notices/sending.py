"""Sends a tournament's news, and withdraws what has gone stale."""

from django.utils import timezone

from games.notifications.actions import store_notices
from games.notifications.models import Notice, NoticeKind
from games.tables.notifications import NOTICE_DELAY
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Kind, Tournament
from leagues.tournaments.notices.news import News, news_of


def topic_of(tournament_id: str) -> str:
    return f"tournament/{tournament_id}"


def update_notices(loaded: LoadedTournament) -> None:
    """Make a locked tournament's current notices match its news. Only what differs is written."""
    tournament, now = loaded.tournament, timezone.now()
    current = Notice.objects.filter(topic=topic_of(tournament.id), expires_at__gt=now)
    stale = {(notice.player_id, notice.key): notice for notice in current}
    fresh = []
    for news in news_of(loaded):
        if (player := news.entry.player) and player.is_active and news.expires_at > now:
            told = stale.pop((player.pk, news.key), None)
            if told is None or (told.text, told.expires_at) != (news.text, news.expires_at):
                fresh.append(news)
    if stale:
        Notice.objects.filter(pk__in=[notice.pk for notice in stale.values()]).update(expires_at=now)
    if fresh:
        path = tournament.get_absolute_url()
        store_notices([_notice(tournament, news, path) for news in fresh])


def _notice(tournament: Tournament, news: News, path: str) -> Notice:
    return Notice(
        player=news.entry.player,
        kind=NoticeKind.TOURNAMENT,
        topic=topic_of(tournament.id),
        key=news.key,
        text=news.text,
        path=path,
        # Or whoever bowls the daily open would get mail every day.
        by_mail=tournament.kind == Kind.HOSTED,
        in_lobby=True,
        # Whoever is on the page turns up within the delay, and is sent nothing.
        send_at=timezone.now() + NOTICE_DELAY,
        expires_at=news.expires_at,
    )
