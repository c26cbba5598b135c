"""The base of every app's admin: nothing is edited directly, lists stay quick, and each action is logged."""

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

PAGES_COUNTED_AHEAD = 5
MAX_SELECTED_ROWS = 100

ModelT = TypeVar("ModelT", bound=Model)


class CappedCountPaginator(Paginator[Any]):
    """Counts only a few pages past the one that is shown, since a full count reads every row."""

    def __init__(self, rows: QuerySet[Any], per_page: int, shown: int) -> None:
        super().__init__(rows, per_page)
        self.rows = rows
        self.cap = (shown + PAGES_COUNTED_AHEAD) * per_page

    @cached_property
    def count(self) -> int:
        return self.rows.values("pk")[: self.cap].count()

    @property
    def stopped_counting(self) -> bool:
        return self.count == self.cap


class AdminReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=300,
        help_text=_("Kept in the history, with your name."),
        widget=forms.TextInput({"class": "vTextField"}),
    )


class ReadOnlyMixin:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnlyMixin, admin.ModelAdmin[ModelT]):
    """An admin whose rows change only by its actions. An index must serve its `ordering` and filters."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[ModelT], per_page: int, *args: Any, **kwargs: Any
    ) -> CappedCountPaginator:
        page = request.GET.get(PAGE_VAR, "")
        return CappedCountPaginator(
            queryset, per_page, int(page) if page.isdecimal() and len(page) < 9 else 1
        )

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

    def selected_rows(self, request: HttpRequest, rows: QuerySet[ModelT]) -> list[ModelT]:
        """Return the rows to act on, or none if too many. "Select all" can mean more than were counted."""
        found = list(rows[: MAX_SELECTED_ROWS + 1])
        if len(found) > MAX_SELECTED_ROWS:
            self.message_user(
                request, gettext("Choose at most %d at once.") % MAX_SELECTED_ROWS, messages.ERROR
            )
            return []
        return found

    def report(self, request: HttpRequest, row: ModelT, message: str, level: int) -> None:
        # The admin capitalises a message's first letter, which must not be an id's.
        self.message_user(request, f"{self.opts.verbose_name} {row}: {message}", level)

    def log_and_report(
        self, request: HttpRequest, row: ModelT, message: str, level: int = messages.SUCCESS
    ) -> None:
        self.log_change(request, row, message)
        self.report(request, row, message, level)

    def act_on_each(
        self, request: HttpRequest, rows: list[ModelT], act: Callable[[ModelT], object], message: str
    ) -> dict[ModelT, object]:
        """Act on each row and log it, in one transaction. Return the results of those not refused."""
        done = {}
        for row in rows:
            try:
                with transaction.atomic():
                    done[row] = act(row)
                    self.log_and_report(request, row, message)
            except Refusal as refusal:
                self.report(request, row, refusal.detail, messages.ERROR)
        return done

    def confirm_and_act(
        self,
        request: HttpRequest,
        selected: QuerySet[ModelT],
        act: Callable[..., object],
        *,
        title: str,
        message: str,
        form_class: type[AdminReasonForm] = AdminReasonForm,
        effects: Callable[[ModelT], list[str]] = lambda row: [],
    ) -> HttpResponse | None:
        """Ask for a reason, then act on each row. The form's other fields go to `act` and to `message`.

        `effects` lists what else acting on a row would change, to show beside it.
        """
        if not (rows := self.selected_rows(request, selected)):
            return None
        form = form_class(request.POST if "answered" in request.POST else None)
        if not form.is_valid():
            listed = [(row, effects(row)) for row in rows]
            context = {"title": title, "opts": self.opts, "form": form, "rows": listed}
            return TemplateResponse(
                request, "admin/confirm_action.html", self.admin_site.each_context(request) | context
            )
        answers = form.cleaned_data
        reason = gettext("Reason: %s") % answers.pop("reason")
        self.act_on_each(request, rows, lambda row: act(row, **answers), f"{message % answers} {reason}")
        return None
