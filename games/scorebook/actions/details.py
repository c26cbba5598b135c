"""Changes a visit's details and its ruleset."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.core.rulesets import checked_ruleset
from games.scorebook.actions.editing import EditedVisit, count_scores
from games.scorebook.changes import SetDetails, SetRuleset
from games.scorebook.entries import blank_entries


def set_details(edited: EditedVisit, change: SetDetails) -> None:
    for field, value in change.model_dump(exclude={"type", "request_id"}, exclude_none=True).items():
        setattr(edited.visit, field, value)
    if change.date:
        edited.touch_every_game()


def set_ruleset(edited: EditedVisit, change: SetRuleset) -> None:
    ruleset = checked_ruleset(change.ruleset)
    if change.ruleset == edited.visit.ruleset:
        return
    if count_scores(edited.cards.values()):
        raise Conflict("has_scores", _("The kind of bowling cannot be changed once a score is entered."))
    edited.visit.ruleset = change.ruleset
    for card in edited.cards.values():
        card.entries = blank_entries(ruleset)
        edited.put(card)
    edited.touch_every_game()
