"""What each ruleset is called on a page."""

from django.utils.translation import gettext_lazy as _

from games.rules import CANDLEPIN, DUCKPIN, FIVE_PIN, NO_TAP, TEN_PIN, WORLD

TITLES = {
    TEN_PIN.name: _("Ten-pin"),
    CANDLEPIN.name: _("Candlepin"),
    DUCKPIN.name: _("Duckpin"),
    FIVE_PIN.name: _("Five-pin"),
    NO_TAP.name: _("No-tap"),
    WORLD.name: _("World scoring"),
}
