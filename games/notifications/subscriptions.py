from collections.abc import Collection, Mapping

from django.db import transaction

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


@transaction.atomic
def change_preferences(
    player: Player, *, theme: str, sound: bool, wanted: Mapping[Channel, Collection[str]]
) -> None:
    player.theme, player.sound = theme, sound
    player.save(update_fields=["theme", "sound"])
    for channel, kinds in wanted.items():
        for kind in NoticeKind.values:
            set_wanted(player, channel, kind, wanted=kind in kinds)
