from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.edit_form import EditForm
from leagues.awards.actions import OPTIONS
from leagues.core.groups import MAX_GROUP_NAME_LENGTH
from leagues.models import Group, League, RosterSpot

NO_GROUP = "none"


class OptionsForm(EditForm):
    awards_omit_substitutes = forms.BooleanField(
        label=_("Leave out games bowled as a substitute"),
        help_text=_("A substitute's 279 counts for the team's awards, but wins no high game."),
        required=False,
    )
    awards_omit_pre_bowls = forms.BooleanField(
        label=_("Leave out pre-bowled games"),
        help_text=_("A 700 series bowled ahead of league night counts toward no award."),
        required=False,
    )
    one_award_each = forms.BooleanField(
        label=_("Give each bowler one award only"),
        help_text=_("Whoever wins high average leaves high series to the next bowler."),
        required=False,
    )

    def __init__(self, posted: Any, league: League) -> None:
        super().__init__(posted, initial=forms.model_to_dict(league, OPTIONS))


class NewGroupForm(forms.Form):
    name = forms.CharField(
        label=_("Name of a new group"),
        help_text=_("Such as Women, or Juniors."),
        max_length=MAX_GROUP_NAME_LENGTH,
    )


class RenameGroupForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_GROUP_NAME_LENGTH)

    def __init__(self, posted: Any, group: Group) -> None:
        super().__init__(posted, initial={"name": group.name}, auto_id=f"group_{group.id}_%s")
        self.group = group


class PlacesForm(EditForm):
    """A choice of group for each bowler."""

    def __init__(self, posted: Any, league: League, groups: Sequence[Group]) -> None:
        super().__init__(posted)
        bowlers = league.bowlers.listed()
        spots = RosterSpot.objects.filter(team__league=league, until_week=None)
        teams, names = dict(spots.values_list("bowler", "team__name")), Counter(each.name for each in bowlers)
        choices = [(str(group.id), group.name) for group in groups] + [(NO_GROUP, str(_("No group")))]
        for bowler in bowlers:
            needs_team = names[bowler.name] > 1 and bowler.id in teams
            self.fields[f"bowler-{bowler.id}"] = forms.ChoiceField(
                label=f"{bowler} ({teams[bowler.id]})" if needs_team else bowler.name,
                choices=choices,
                initial=str(bowler.group_id or NO_GROUP),
                required=False,
                widget=forms.RadioSelect,
                error_messages={"invalid_choice": _("That group has been removed. Choose another.")},
            )

    def places(self) -> dict[int, int | None]:
        """Return the groups that were changed. A bowler who was not on the page keeps theirs."""
        return {
            int(name.removeprefix("bowler-")): None if value == NO_GROUP else int(value)
            for name, value in self.cleaned_data.items()
            if value not in ("", self.fields[name].initial)
        }
