from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.bots import LEVELS
from games.core.forms import WayField
from games.core.lanes import lane_choices
from games.core.rulesets import ONLINE_RULESET_TITLES
from games.players.names import MAX_NAME_LENGTH
from games.rules import TEN_PIN, Ruleset
from games.tables.game_state import MIN_SEATS_TO_PLAY_ON
from games.tables.options import TableOptions, rated_options
from games.tables.seating_views import DEFAULT_BOT_LANE
from games.tables.templatetags.clocks import DAY_S, HOUR_S, MINUTE_S, clock_in_words

NOBODY, PERSON = "", "person"
LIVE_CLOCKS_S = (15, 30, MINUTE_S, 2 * MINUTE_S, 5 * MINUTE_S)
CORRESPONDENCE_CLOCKS_S = (HOUR_S, DAY_S, 3 * DAY_S, 7 * DAY_S)

Choice = tuple[str, str]


def bot_choices(ruleset: Ruleset = TEN_PIN) -> list[Choice]:
    label = gettext("%(name)s (averages %(average)d)")
    return [
        (str(bot.number), label % {"name": bot.name, "average": bot.average_at(ruleset)})
        for bot in LEVELS.values()
    ]


def opponent_choices() -> list[tuple[str, str | list[Choice]]]:
    return [(NOBODY, gettext("Nobody")), (PERSON, gettext("A person")), (gettext("Bots"), bot_choices())]


def clock_choices() -> list[tuple[str, str | list[Choice]]]:
    return [
        ("", gettext("Standard")),
        (gettext("Live"), [(str(each), clock_in_words(each)) for each in LIVE_CLOCKS_S]),
        (gettext("Correspondence"), [(str(each), clock_in_words(each)) for each in CORRESPONDENCE_CLOCKS_S]),
    ]


class GameForm(forms.Form):
    """A form on the home page that opens a table. The way is chosen once, for all of them, above."""

    by_hand = WayField(widget=forms.HiddenInput)

    def options(self) -> TableOptions:
        raise NotImplementedError


class NewTableForm(GameForm):
    """Sets up a table. It asks who the opponents are, so that the seats and the bots cannot disagree."""

    ruleset = forms.ChoiceField(label=_("Game"), choices=ONLINE_RULESET_TITLES, required=False)
    first = forms.ChoiceField(label=_("Opponent"), choices=opponent_choices, required=False, initial=PERSON)
    second = forms.ChoiceField(label=_("Second opponent"), choices=opponent_choices, required=False)
    third = forms.ChoiceField(label=_("Third opponent"), choices=opponent_choices, required=False)
    lane = forms.ChoiceField(
        label=_("Lane"),
        help_text=_("Standard means the house lane, or the sport lane for candlepin with a person."),
        choices=lambda: [("", gettext("Standard")), *lane_choices()],
        required=False,
    )
    clock = forms.TypedChoiceField(
        label=_("Clock"),
        help_text=_("Standard means a minute a ball if you play a person, and otherwise a day."),
        choices=clock_choices,
        coerce=int,
        empty_value=None,
        required=False,
    )
    private = forms.BooleanField(
        label=_("Private"), help_text=_("Only for people who have your invite link."), required=False
    )
    play_on = forms.BooleanField(
        label=_("Play on"),
        help_text=_("At a table of three or four, the others bowl on if somebody leaves."),
        required=False,
    )

    def options(self) -> TableOptions:
        chosen = [self.cleaned_data[name] for name in ("first", "second", "third")]
        opponents = [opponent for opponent in chosen if opponent != NOBODY]
        ruleset = self.cleaned_data["ruleset"] or TEN_PIN.name
        standard_lane = rated_options(ruleset).lane if PERSON in opponents else DEFAULT_BOT_LANE
        return TableOptions(
            ruleset=ruleset,
            lane=self.cleaned_data["lane"] or standard_lane,
            seats=1 + len(opponents),
            bots=tuple(int(opponent) for opponent in opponents if opponent != PERSON),
            clock_s=self.cleaned_data["clock"],
            private=self.cleaned_data["private"],
            by_hand=self.cleaned_data["by_hand"],
            play_on=self.cleaned_data["play_on"],
        )


class CompanionField(forms.CharField):
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words"})
    default_error_messages = {"required": _("Type the name of at least one friend.")}

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **options)


class PassThePhoneForm(GameForm):
    """Starts a game for the host and up to three companions, on the same lane as a game with a bot."""

    second_name = CompanionField(label=_("Second bowler"))
    third_name = CompanionField(label=_("Third bowler, if any"), required=False)
    fourth_name = CompanionField(label=_("Fourth bowler, if any"), required=False)
    ruleset = forms.ChoiceField(label=_("Kind of bowling"), choices=ONLINE_RULESET_TITLES, required=False)
    play_on = forms.BooleanField(
        label=_("Play on"),
        help_text=_("With three or four, the others bowl on if somebody leaves."),
        initial=True,
        required=False,
    )

    def __init__(self, posted: Any = None) -> None:
        super().__init__(posted, auto_id="phone_%s")

    def options(self) -> TableOptions:
        typed = (self.cleaned_data[name] for name in ("second_name", "third_name", "fourth_name"))
        companions = [name for name in typed if name]
        return TableOptions(
            ruleset=self.cleaned_data["ruleset"] or TEN_PIN.name,
            lane=DEFAULT_BOT_LANE,
            companions=companions,
            by_hand=self.cleaned_data["by_hand"],
            # The box starts ticked, so two bowlers are not refused for leaving it so.
            play_on=self.cleaned_data["play_on"] and 1 + len(companions) >= MIN_SEATS_TO_PLAY_ON,
        )
