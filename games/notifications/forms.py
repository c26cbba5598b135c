from typing import Any

from django import forms
from django.conf import settings

from games.core.edit_form import EditForm
from games.notifications.models import Channel, NoticeKind
from games.notifications.subscriptions import wanted_kinds
from games.players.models import Player


class SubscriptionsForm(EditForm):
    """Has a field for each channel that the site can use, with a box for each kind of notice."""

    def __init__(self, player: Player, posted: Any = None) -> None:
        super().__init__(posted)
        for channel in Channel if settings.MAIL_ENABLED else [Channel.PUSH]:
            self.fields[channel.value] = forms.MultipleChoiceField(
                label=channel.label,
                choices=NoticeKind.choices,
                initial=wanted_kinds(player, channel),
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
