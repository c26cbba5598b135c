"""Reads and sets which kinds of notice a player wants by each channel."""

from collections.abc import Collection, Mapping

from games.notifications.models import Channel, NoticeKind
from games.players.models import Player


def wanted_kinds(player: Player, channel: Channel) -> list[str]:
    unwanted = set(player.unsubscriptions.filter(channel=channel).values_list("kind", flat=True))
    return [kind for kind in NoticeKind.values if kind not in unwanted]


def set_wanted(player: Player, channel: Channel, kind: str, *, wanted: bool) -> None:
    if wanted:
        player.unsubscriptions.filter(channel=channel, kind=kind).delete()
    else:
        player.unsubscriptions.get_or_create(channel=channel, kind=kind)


def set_all_wanted(player: Player, wanted: Mapping[str, Collection[str]]) -> None:
    """Set the kinds of notice for each channel that is given."""
    for channel, kinds in wanted.items():
        for kind in NoticeKind.values:
            set_wanted(player, Channel(channel), kind, wanted=kind in kinds)
