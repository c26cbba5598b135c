from django import forms

from games.core.forms import WayField
from leagues.tournaments.tour.stops import STOPS


class StartForm(forms.Form):
    """Reads a press of any button that starts or resumes a stop."""

    stop = forms.IntegerField(min_value=min(STOPS), max_value=max(STOPS), required=False)
    by_hand = WayField()
    # The prize for the stop before, if the player takes it with them.
    ball_look = forms.CharField(required=False)
