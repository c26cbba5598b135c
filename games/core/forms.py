"""Shows an action's refusal as an error of the form that called it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm

from games.core.errors import Conflict, Invalid, RateLimited


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Add a refusal to the form's errors, beside its field, so that nothing typed is lost.

    Forbidden and NotFound go on to the refusal page, since neither retyping nor waiting cures them.
    """
    try:
        yield
    except (Conflict, Invalid, RateLimited) as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)
