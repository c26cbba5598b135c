"""One bowler's line in the form in which a captain types a match."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from leagues.night.reports import TypedGame
from leagues.night.text import clean_name
from leagues.rosters.identity import MAX_NAME_LENGTH
from leagues.scoring.marks import ABSENTEE, VACANCY, Mark, read_mark

VACANT, NEW = "vacant", "new"
Choices = list[tuple[str, list[tuple[str, str]]]]


class MarkField(forms.Field):
    widget = forms.TextInput({"inputmode": "numeric", "enterkeyhint": "next", "maxlength": 5})

    def to_python(self, value: Any) -> Mark | None:
        try:
            mark = read_mark(value or "")
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        return mark and mark.as_stored()


class LineForm(forms.Form):
    bowler = forms.ChoiceField(
        required=False,
        error_messages={"invalid_choice": _("That bowler has left the league. Choose another.")},
    )
    newcomer = forms.CharField(
        label=_("New substitute's full name"), max_length=MAX_NAME_LENGTH, required=False
    )
    is_absent = forms.BooleanField(label=_("Absent"), required=False)

    def __init__(
        self,
        data: QueryDict | None,
        numbers: list[int],
        choices: Choices,
        prefix: str,
        initial: dict[str, Any],
        *,
        is_first: bool,
    ) -> None:
        super().__init__(data, prefix=prefix, initial=initial)
        self.numbers, self.choices, self.is_first = numbers, choices, is_first
        self.fields["bowler"].choices = choices  # type: ignore[attr-defined]
        for number in numbers:
            self.fields[f"game{number}"] = MarkField(label=_("Game %d") % number, required=False)

    @property
    def boxes(self) -> list[forms.BoundField]:
        return [self[f"game{number}"] for number in self.numbers]

    @property
    def is_used(self) -> bool:
        return any(field.value() for field in (self["bowler"], *self.boxes))

    def clean(self) -> None:
        choice = self.cleaned_data.get("bowler")
        if choice == "" and (self.is_first or self.is_used):
            self.add_error("bowler", _("Choose who bowled these games."))
        if choice == NEW and self.cleaned_data.get("newcomer") == "":
            self.add_error("newcomer", _("Type the new substitute's name."))

    def typed_game(self, number: int) -> TypedGame | None:
        mark = self.cleaned_data[f"game{number}"]
        return self._game(mark) if mark else None

    @property
    def filler(self) -> TypedGame | None:
        """What this line makes of a game that is left empty."""
        if self.cleaned_data["bowler"] == VACANT:
            return self._game(Mark(VACANCY))
        return self._game(Mark(ABSENTEE)) if self.cleaned_data["is_absent"] else None

    def _game(self, mark: Mark) -> TypedGame:
        choice = self.cleaned_data["bowler"]
        if choice == NEW:
            return TypedGame(None, mark, clean_name(self.cleaned_data["newcomer"]))
        return TypedGame(int(choice) if choice.isdigit() else None, mark)
