from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def mail_is_set() -> bool:
    return settings.MAIL_IS_SET


@register.simple_tag
def manage_command() -> str:
    return settings.MANAGE_COMMAND
