from collections.abc import Iterator
from typing import Any

from django import forms
from django.forms import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.edit_form import EditForm
from leagues.accounting.fees import Rate
from leagues.core.weeks import roster_week
from leagues.models import League, MoneySettings
from leagues.money.currencies import MoneyField, as_decimal, currency_choices

MAX_WEEKS = 200
AMOUNTS = ("lineage", "prize_fund", "expenses")


class MoneySettingsForm(EditForm):
    currency = forms.ChoiceField(label=_("Currency"), choices=currency_choices)
    from_week = forms.IntegerField(
        label=_("From week"),
        help_text=_("Earlier weeks keep the fee that they had, if any."),
        min_value=1,
        max_value=MAX_WEEKS,
    )
    vacancy_pays = forms.BooleanField(
        label=_("A vacancy pays"), help_text=_("The team owes the fee for an empty place."), required=False
    )
    playoff_pays = forms.BooleanField(
        label=_("Playoff weeks are paid for"), help_text=_("By the teams that bowl in them."), required=False
    )
    arrears_weeks = forms.IntegerField(
        label=_("Weeks a bowler may fall behind"),
        help_text=_("With 2, a bowler who owes more than two fees is flagged."),
        min_value=0,
        max_value=MAX_WEEKS,
    )
    early_weeks = forms.IntegerField(
        label=_("Last weeks that are paid early"),
        help_text=_("With 2, weeks 29 and 30 of a 30-week season."),
        min_value=0,
        max_value=MAX_WEEKS,
    )
    early_due_week = forms.IntegerField(
        label=_("Week in which they are due"),
        help_text=_("With 10, they are charged along with week 10."),
        min_value=1,
        max_value=MAX_WEEKS,
        required=False,
    )

    def __init__(self, posted: QueryDict | None, league: League) -> None:
        initial = model_to_dict(getattr(league, "money", MoneySettings()))
        if fee := league.fees.last():
            initial |= fee.rate._asdict()
            # As text, so that an amount that is left alone reads the same in a new currency.
            initial |= {name: str(as_decimal(initial[name], initial["currency"])) for name in AMOUNTS}
        initial["from_week"] = max(roster_week(league), initial.get("from_week", 1))
        super().__init__(posted, initial=initial)
        chosen, shown = self.data.get("currency"), self.data.get(self.add_initial_prefix("currency"))
        is_changed = chosen != shown or "currency" in self.typed_after_back
        currency = chosen if is_changed and chosen in dict(currency_choices()) else initial["currency"]
        for name, label, help_text in (
            ("lineage", _("Lineage"), _("What the alley charges for one bowler, such as 12.75.")),
            ("prize_fund", _("Prize fund"), _("Such as 7.00.")),
            ("expenses", _("Expenses"), _("Such as 0.25. These three would make a fee of 20.00.")),
        ):
            self.fields[name] = MoneyField(currency, label=label, help_text=help_text, required=False)

    def untouched_fields(self) -> set[str]:
        """A fee that was changed starts in the week that the page showed."""
        untouched = super().untouched_fields()
        return untouched if untouched.issuperset(Rate._fields) else untouched - {"from_week"}

    def groups(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for title, names in (
            (gettext("Weekly fee for each bowler"), (*AMOUNTS, "currency", "from_week")),
            (gettext("Who pays"), ("vacancy_pays", "playoff_pays")),
            (gettext("When it is due"), ("arrears_weeks", "early_weeks", "early_due_week")),
        ):
            yield title, [self[name] for name in names]

    def settings(self) -> dict[str, Any]:
        """Return the arguments of `set_up_money`."""
        typed = dict(self.cleaned_data)
        for name in AMOUNTS:
            typed[name] = typed[name] or 0
        return {"rate": Rate(*(typed.pop(name) for name in Rate._fields)), **typed}
