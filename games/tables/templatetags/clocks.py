from django import template
from django.utils.translation import ngettext

register = template.Library()

MINUTE_S = 60
HOUR_S = 60 * MINUTE_S
DAY_S = 24 * HOUR_S


@register.filter
def clock_in_words(clock_s: int) -> str:
    """Describe a clock in the largest unit that is exact, as "2 minutes a ball" or "90 seconds a ball"."""
    if clock_s % DAY_S == 0:
        count = clock_s // DAY_S
        return ngettext("%d day a ball", "%d days a ball", count) % count
    if clock_s % HOUR_S == 0:
        count = clock_s // HOUR_S
        return ngettext("%d hour a ball", "%d hours a ball", count) % count
    if clock_s % MINUTE_S == 0:
        count = clock_s // MINUTE_S
        return ngettext("%d minute a ball", "%d minutes a ball", count) % count
    return ngettext("%d second a ball", "%d seconds a ball", clock_s) % clock_s
