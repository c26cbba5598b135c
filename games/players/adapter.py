import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings

from games.players.models import NAME_IS_TAKEN

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {"username_taken": NAME_IS_TAKEN}

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.MAIL_IS_SET:
            return
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # By now a new account exists, and an error page would tell its owner that it does not.
            logger.exception("The mail server did not take a message (%s).", template_prefix)
