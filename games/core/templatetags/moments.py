from django import template

from games.core.dates import moment_in_words

register = template.Library()
register.filter(moment_in_words)
