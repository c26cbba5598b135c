from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext_lazy as _

from games.players.models import Player


class SecondFactorAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That code is wrong, or has been used. Try the next one that your app shows."),
        "cannot_generate_recovery_codes": _("Turn on two-step sign-in first."),
    }

    def get_totp_label(self, user: Player) -> str:
        """Name the account in the app. allauth would use its address, which nobody signs in with here."""
        return user.username

    def build_totp_svg(self, url: str) -> str:
        """Draw the QR code as an element of the page, since the CSP forbids allauth's `data:` image."""
        document: str = super().build_totp_svg(url)
        return document[document.index("<svg") :]
