from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def mail_enabled() -> bool:
    return settings.MAIL_ENABLED


@register.simple_tag
def manage_command() -> str:
    return settings.MANAGE_COMMAND
