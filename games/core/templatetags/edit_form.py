from django import template
from django.forms import BoundField

register = template.Library()


@register.filter
def hidden_initial(field: BoundField | None) -> str:
    """Draw the hidden input that `{{ field }}` adds in an EditForm, for a field that is drawn in pieces."""
    return field.as_hidden(only_initial=True) if field and field.field.show_hidden_initial else ""
