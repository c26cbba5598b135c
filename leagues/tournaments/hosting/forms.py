"""The form that creates a tournament. `terms.py` says which values are allowed."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.forms import WayField
from games.core.lanes import lane_choices
from games.core.rulesets import RULESET_TITLES
from games.rules import TEN_PIN
from games.tables.templatetags.clocks import DAY_S, HOUR_S, MINUTE_S
from leagues.core.presets import PRESETS, Preset
from leagues.models import Venue
from leagues.tournaments.bots import MAX_BOTS
from leagues.tournaments.draws.finals import Format
from leagues.tournaments.hosting import terms
from leagues.tournaments.hosting.drafts import draft_tournament
from leagues.tournaments.models import Tournament
from leagues.tournaments.models.tournaments import FORMAT_TITLES

CLOCKS_S = {30: _("30 seconds"), MINUTE_S: _("1 minute"), 5 * MINUTE_S: _("5 minutes")}
TIMES_TO_TURN_UP_S = {
    5 * MINUTE_S: _("5 minutes"),
    15 * MINUTE_S: _("15 minutes"),
    HOUR_S: _("1 hour"),
    DAY_S: _("1 day"),
    3 * DAY_S: _("3 days"),
}


def usual_close() -> datetime:
    """Give the first whole hour that leaves the usual window."""
    return timezone.localtime(timezone.now() + terms.DEFAULT_WINDOW + timedelta(hours=1)).replace(minute=0)


class MomentField(forms.DateTimeField):
    """A day and a time, in the reader's own zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")


class TournamentForm(forms.Form):
    """Only the name has to be typed. Draw it with `tournaments/terms_fields.html`."""

    name = forms.CharField(label=_("Name"), max_length=terms.MAX_NAME_LENGTH)
    venue = forms.ChoiceField(label=_("Where"), choices=Venue.choices, initial=Venue.ONLINE.value)
    ruleset = forms.ChoiceField(label=_("Game"), choices=RULESET_TITLES, initial=TEN_PIN.name)
    lane = forms.ChoiceField(
        label=_("Lane"),
        choices=partial(lane_choices, wearing_only=True),
        initial=terms.DEFAULT_LANE,
        required=False,
    )
    by_hand = WayField()
    games = forms.IntegerField(
        label=_("Qualifying games"),
        help_text=_("Total pins rank the bowlers."),
        initial=3,
        widget=forms.NumberInput({"min": 1, "max": terms.MAX_GAMES}),
    )
    opens_at = MomentField(
        label=_("Qualifying opens"), help_text=_("Leave it blank to open now."), required=False
    )
    closes_at = MomentField(label=_("Qualifying closes"), initial=usual_close, required=False)
    finals = forms.ChoiceField(
        label=_("Finals"),
        help_text=_("On a stepladder, the last qualifier meets the next, and each winner climbs a step."),
        choices=FORMAT_TITLES,
        initial=Format.STEPLADDER.value,
    )
    finalists = forms.IntegerField(
        label=_("Places in the finals"),
        help_text=_("Leave it blank for 5 on a stepladder, or 8 in a bracket."),
        required=False,
    )
    time_to_turn_up = forms.TypedChoiceField(
        label=_("Time to turn up for a match"),
        help_text=_("Whoever does not turn up loses."),
        choices=TIMES_TO_TURN_UP_S,
        coerce=lambda seconds: timedelta(seconds=int(seconds)),
        empty_value=None,
        initial=15 * MINUTE_S,
        required=False,
    )
    clock = forms.TypedChoiceField(
        label=_("Time for each ball"),
        choices=CLOCKS_S,
        coerce=int,
        empty_value=None,
        initial=5 * MINUTE_S,
        required=False,
    )
    has_handicap = forms.BooleanField(
        label=_("Give a handicap"),
        help_text=_("Bowlers with lower averages get extra pins in each game."),
        required=False,
    )
    handicap_percent = forms.IntegerField(
        label=_("Handicap percent"), initial=PRESETS[Preset.SINGLES]["handicap_percent"], required=False
    )
    handicap_basis = forms.IntegerField(
        label=_("Handicap basis"),
        help_text=_("Leave it blank for the usual figure for this game."),
        required=False,
    )
    handicap_cap = forms.IntegerField(
        label=_("Highest handicap"), help_text=_("Leave it blank for no limit."), required=False
    )
    bots = forms.IntegerField(
        label=_("Bots to fill the field"),
        help_text=_("They are of all five levels, and really bowl."),
        initial=0,
        required=False,
        widget=forms.NumberInput({"min": 0, "max": MAX_BOTS}),
    )
    is_public = forms.BooleanField(
        label=_("List it for everybody"),
        help_text=_("Otherwise only people who have its link find it. Whoever finds it sees every name."),
        required=False,
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        zone = timezone.get_current_timezone_name().replace("_", " ")
        self.fields["closes_at"].help_text = gettext("In your time zone, %s.") % zone

    @property
    def bot_count(self) -> int:
        return (self.cleaned_data["bots"] or 0) if self.cleaned_data["venue"] == Venue.ONLINE else 0

    def draft(self) -> Tournament:
        """Make the unsaved tournament. This may raise `Invalid`, so call it inside `refusals_on`."""
        asked = {field: None if value == "" else value for field, value in self.cleaned_data.items()}
        del asked["bots"]
        if not asked.pop("has_handicap"):
            asked["handicap_percent"] = 0
        elif asked["handicap_percent"] is None:
            asked["handicap_percent"] = self.fields["handicap_percent"].initial
        asked["clock_s"] = asked.pop("clock")
        return draft_tournament(**asked)
