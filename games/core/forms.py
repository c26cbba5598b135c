"""What the forms of several apps share: a date picker, the choice of a way, and showing a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.forms import BaseForm, DateInput, RadioSelect, TypedChoiceField
from django.utils.translation import gettext_lazy as _

from games.core.errors import Conflict, Invalid, RateLimited
from games.core.rulesets import WAY_TITLES


class BrowserDateInput(DateInput):
    """The browser's own date picker, which takes only ISO dates, whatever the language."""

    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%Y-%m-%d")


class WayField(TypedChoiceField):
    """Chooses a way to bowl, and cleans to True for by hand. A form that leaves it out means by sliders.

    Name it `by_hand`, and draw it with the `way_field` tag.
    """

    widget = RadioSelect

    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {"label": _("Way to bowl"), "required": False, "empty_value": False}
        choices = {str(by_hand).lower(): title for by_hand, title in WAY_TITLES.items()}
        super().__init__(choices=choices, coerce="true".__eq__, **defaults | options)

    def prepare_value(self, value: Any) -> Any:
        return str(value).lower() if isinstance(value, bool) else value

    def to_python(self, value: Any) -> Any:
        return super().to_python(self.prepare_value(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Add a refusal to the form's errors, beside its field, so that nothing typed is lost.

    Forbidden and NotFound go on to the refusal page, since neither retyping nor waiting cures them.
    """
    try:
        yield
    except (Conflict, Invalid, RateLimited) as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)
