"""Enters a frame or only a total, as part of a batch. A note on either says what was not entered."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid, NotFound
from games.scorebook.actions.editing import EditedVisit, check_discards
from games.scorebook.actions.frames import in_words, replace_frame
from games.scorebook.changes import CardChange, SetFrame, SetTotal
from games.scorebook.entries import blank_entries
from games.scorebook.models import AlleyCard


def set_frame(edited: EditedVisit, change: SetFrame) -> str:
    """Return a note of any dropped balls."""
    if not 1 <= change.frame <= edited.visit.rules.frames:
        raise Invalid("no_such_frame", _("A game has no such frame."))
    lost = _("%(balls)s in frame %(frame)d") % {"balls": in_words(change.entries), "frame": change.frame}
    card = _card_for(edited, change, lost)
    note = replace_frame(card, change)
    edited.put(card)
    return note


def set_total(edited: EditedVisit, change: SetTotal) -> None:
    perfect = edited.visit.rules.perfect_score
    if change.total is not None and not 0 <= change.total <= perfect:
        raise Invalid("impossible_total", _("A game's total is from 0 to %d.") % perfect)
    lost = _total_in_words(change.total)
    card = _card_for(edited, change, lost)
    if card.stated_total == change.total:
        return
    if card.stated_total != change.seen:
        detail = _("%(name)s: another phone has %(held)s, so %(lost)s was not entered.")
        blanks = {"name": card.bowler.name, "held": _total_in_words(card.stated_total), "lost": lost}
        raise Conflict("stale_total", detail % blanks)
    if card.stated_total is None:
        check_discards([card], change.discards)
    card.entries, card.stated_total = blank_entries(edited.visit.rules), change.total
    edited.put(card)


def _card_for(edited: EditedVisit, change: CardChange, lost: str) -> AlleyCard:
    """Find the card. A bowler who has none in this game gets one, since they have plainly bowled in it."""
    try:
        return edited.card(change.game, change.bowler)
    except NotFound as missing:
        if bowler := edited.bowlers.get(change.bowler):
            lost = f"{bowler.name}, {lost}"
        detail = _("%(reason)s Not entered: %(lost)s.") % {"reason": missing.detail, "lost": lost}
        raise NotFound(missing.code, detail) from None


def _total_in_words(total: int | None) -> str:
    return _("no total") if total is None else _("a total of %d") % total
