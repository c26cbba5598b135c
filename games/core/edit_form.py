"""The base of a form that edits several stored values, which somebody else may change while it is open."""

from typing import Any

from django import forms


class EditForm(forms.Form):
    """Takes only what the user changed on their page, so that an old tab undoes nothing.

    Each field sends back what it showed, through `show_hidden_initial`. One that was left alone is given its
    initial value, which must be what is stored now, before anything is cleaned.
    A POST with none of the hidden fields is taken whole.
    """

    data: Any

    def __getitem__(self, name: str) -> forms.BoundField:
        # Not in __init__, since subclasses add fields after that.
        bound = super().__getitem__(name)
        if not self.is_bound or self.knows_what_was_shown:
            bound.field.show_hidden_initial = True
        return bound

    @property
    def knows_what_was_shown(self) -> bool:
        # Any form of the page counts, since a field with no box ticked has no hidden input.
        return any(name.startswith("initial-") for name in self.data)

    @property
    def typed_after_back(self) -> set[str]:
        """The names of the fields that were typed in since Back led to the page, which lists them.

        That page may have been saved already, so to change a value back would look like leaving it alone.
        """
        return set(self.data.get("typed_after_back", "").split())

    def untouched_fields(self) -> set[str]:
        return self.fields.keys() - self.changed_data if self.knows_what_was_shown else set()

    def full_clean(self) -> None:
        if self.knows_what_was_shown:
            self.data = self.data.copy()
            self._compare_with_what_is_stored(self.typed_after_back)
            untouched = self.untouched_fields()
            for bound in self:
                if isinstance(bound.field, forms.MultipleChoiceField):
                    self._merge_choices(bound)
                elif bound.name in untouched:
                    stored = bound.field.prepare_value(bound.initial)
                    self.data[bound.html_name] = self.data[bound.html_initial_name] = stored
        super().full_clean()

    def _compare_with_what_is_stored(self, names: set[str]) -> None:
        for bound in (each for each in self if each.html_name in names):
            stored = bound.field.prepare_value(bound.initial)
            is_list = isinstance(bound.field, forms.MultipleChoiceField)
            self.data.setlist(bound.html_initial_name, list(stored) if is_list else [stored])

    def _merge_choices(self, bound: forms.BoundField) -> None:
        """Treat each box as a field of its own."""
        sent, shown = set(bound.data), set(self.data.getlist(bound.html_initial_name))
        stored = set(bound.initial)
        self.data.setlist(bound.html_name, sorted((stored - (shown - sent)) | (sent - shown)))
        self.data.setlist(bound.html_initial_name, sorted(stored))
