"""What every app's admin shares: nothing is edited by hand, lists stay quick, and deeds go on record."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import PAGE_VAR
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.errors import Invalid, Refusal

PAGES_AHEAD = 5
MAX_AT_ONCE = 100

Row = TypeVar("Row", bound=Model)


class QuickPaginator(Paginator[Any]):
    """Counts only a few pages past the one that is shown, since a full count reads every row."""

    def __init__(self, rows: QuerySet[Any], per_page: int, shown: int) -> None:
        super().__init__(rows, per_page)
        self.rows = rows
        self.horizon = (shown + PAGES_AHEAD) * per_page

    @cached_property
    def count(self) -> int:
        return self.rows.values("pk")[: self.horizon].count()

    @property
    def stopped_counting(self) -> bool:
        return self.count == self.horizon


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=300,
        help_text=_("Kept in the history, with your name."),
        widget=forms.TextInput({"class": "vTextField"}),
    )


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin[Row]):
    """Its rows change only through its actions. Give it an `ordering` and filters that an index serves."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Row], per_page: int, *args: Any, **kwargs: Any
    ) -> QuickPaginator:
        page = request.GET.get(PAGE_VAR, "")
        return QuickPaginator(queryset, per_page, int(page) if page.isdecimal() and len(page) < 9 else 1)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would filter on any column, and `?seed__startswith=` spells out a secret letter by letter.
        return lookup.rsplit("__", 1)[0] in self.list_filter

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django puts the ticked ids into a query unchecked.
        try:
            for ticked in request.POST.getlist(ACTION_CHECKBOX_NAME):
                self.opts.pk.run_validators(self.opts.pk.to_python(ticked))
        except ValidationError as invalid:
            raise Invalid("bad_request", gettext("Choose rows from the list.")) from invalid
        return super().changelist_view(request, extra_context)

    def chosen(self, request: HttpRequest, rows: QuerySet[Row]) -> list[Row]:
        """The rows to act on. "Select all" can mean far more than the list has counted."""
        found = list(rows[: MAX_AT_ONCE + 1])
        if len(found) > MAX_AT_ONCE:
            self.message_user(request, gettext("Choose at most %d at once.") % MAX_AT_ONCE, messages.ERROR)
            return []
        return found

    def tell(self, request: HttpRequest, row: Row, news: str, level: int) -> None:
        # The admin capitalises a message's first letter, which must not be an id's.
        self.message_user(request, f"{self.opts.verbose_name} {row}: {news}", level)

    def record(self, request: HttpRequest, row: Row, deed: str, level: int = messages.SUCCESS) -> None:
        self.log_change(request, row, deed)
        self.tell(request, row, deed, level)

    def act_on_each(
        self, request: HttpRequest, rows: list[Row], act: Callable[[Row], object], deed: str
    ) -> dict[Row, object]:
        """What came of each row that was not refused. A deed and its record are committed together."""
        done = {}
        for row in rows:
            try:
                with transaction.atomic():
                    done[row] = act(row)
                    self.record(request, row, deed)
            except Refusal as refusal:
                self.tell(request, row, refusal.detail, messages.ERROR)
        return done

    def ask_then_act(
        self,
        request: HttpRequest,
        selected: QuerySet[Row],
        act: Callable[..., object],
        *,
        title: str,
        deed: str,
        questions: type[ReasonForm] = ReasonForm,
    ) -> HttpResponse | None:
        """Ask why first. Any other answers go to `act` by name, and fill in the blanks of `deed`."""
        rows = self.chosen(request, selected)
        form = questions(request.POST if "answered" in request.POST else None)
        if rows and not form.is_valid():
            context = {"title": title, "opts": self.opts, "form": form, "rows": rows}
            return TemplateResponse(
                request, "admin/ask.html", self.admin_site.each_context(request) | context
            )
        if rows:
            answers = form.cleaned_data
            why = gettext("Reason: %s") % answers.pop("reason")
            self.act_on_each(request, rows, lambda row: act(row, **answers), f"{deed % answers} {why}")
        return None
