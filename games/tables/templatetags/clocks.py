from django import template
from django.utils.translation import ngettext_lazy

register = template.Library()

MINUTE_S = 60
HOUR_S = 60 * MINUTE_S
DAY_S = 24 * HOUR_S
UNITS = {
    DAY_S: ngettext_lazy("%d day a ball", "%d days a ball"),
    HOUR_S: ngettext_lazy("%d hour a ball", "%d hours a ball"),
    MINUTE_S: ngettext_lazy("%d minute a ball", "%d minutes a ball"),
    1: ngettext_lazy("%d second a ball", "%d seconds a ball"),
}


@register.filter
def clock_in_words(clock_s: int) -> str:
    """Describe a clock in the largest unit that is exact, as "2 minutes a ball" or "90 seconds a ball"."""
    unit_s = next(unit_s for unit_s in UNITS if clock_s % unit_s == 0)
    return UNITS[unit_s] % (clock_s // unit_s)
