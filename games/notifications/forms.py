from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.notifications.models import Channel, NoticeKind
from games.notifications.subscriptions import wanted_kinds
from games.players.models import Player, Theme


class PreferencesForm(forms.Form):
    theme = forms.ChoiceField(label=_("Theme"), choices=Theme.choices)
    sound = forms.BooleanField(label=_("Sound"), required=False)

    def __init__(self, player: Player, posted: Any = None) -> None:
        super().__init__(posted, initial={"theme": player.theme, "sound": player.sound})
        self.channels = list(Channel) if settings.MAIL_ENABLED else [Channel.PUSH]
        for channel in self.channels:
            self.fields[channel.value] = forms.MultipleChoiceField(
                label=channel.label,
                choices=NoticeKind.choices,
                initial=wanted_kinds(player, channel),
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )

    def channel_fields(self) -> list[forms.BoundField]:
        return [self[channel.value] for channel in self.channels]

    def wanted(self) -> dict[Channel, list[str]]:
        return {channel: self.cleaned_data[channel.value] for channel in self.channels}
