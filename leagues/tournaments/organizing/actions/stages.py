"""Closing and reopening qualifying, and calling a tournament off."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.errors import Conflict
from games.players.models import Player
from leagues.corrections.actions import ASK, Approval
from leagues.tournaments.actions import calling_off
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Stage
from leagues.tournaments.organizing.changes import changing_tournament, check_not_called_off


def close_qualifying(organizer: Player, tournament_id: str, approval: Approval = ASK) -> None:
    """End qualifying now. Closing it again changes nothing."""
    with changing_tournament(organizer, tournament_id, _("Qualifying closed early"), approval) as change:
        tournament, loaded = change.tournament, change.loaded
        check_not_called_off(tournament)
        if tournament.stage != Stage.QUALIFYING:
            return
        if all(loaded.entries[pk].bot for pk in loaded.qualifying_places):
            raise Conflict("no_scores", _("Nobody has a score yet, so qualifying cannot close."))
        tournament.stage, change.needs_confirmation = Stage.LAST_GAMES, True
        change.warnings += _gaps(loaded)
        if tournament.is_online:
            tournament.closes_at = timezone.now()
            tournament.save(update_fields=["closes_at"])
            change.record(_("Qualifying closes now. Games in play are finished, and no more can start."))
        else:
            change.changes.append(_("Qualifying closes."))


def _gaps(loaded: LoadedTournament) -> Iterator[str]:
    """List what an organizer may have overlooked."""
    for entry in loaded.people:
        missing = [str(number) for number in loaded.game_numbers if number not in loaded.scores_of(entry.pk)]
        if len(missing) == loaded.tournament.games:
            yield _("%s has no score, and will not be ranked.") % entry.name
            continue
        if missing:
            line = ngettext(
                "%(name)s has no score for game %(games)s.",
                "%(name)s has no score for games %(games)s.",
                len(missing),
            )
            yield line % {"name": entry.name, "games": ", ".join(missing)}
        # Spreadsheets often show 0 for a game that was not bowled.
        has_zero = any(score.pins == 0 for score in loaded.scores_of(entry.pk).values())
        if has_zero and loaded.handicap_of(entry.pk) and not loaded.tournament.is_online:
            yield _("%s has a game of 0, which earns handicap. If it was not bowled, empty it.") % entry.name
        if loaded.tournament.handicap_percent and entry.average is None:
            yield _("%s has no average, and so gets no handicap.") % entry.name


def reopen_qualifying(organizer: Player, tournament_id: str, approval: Approval = ASK) -> None:
    """Take an alley's tournament back to qualifying, even if it was called off. Its matches are kept."""
    with changing_tournament(organizer, tournament_id, _("Qualifying reopened"), approval) as change:
        tournament = change.tournament
        if tournament.is_online:
            raise Conflict("online_tournament", _("Online, qualifying cannot be reopened."))
        if tournament.is_qualifying:
            return
        if change.before.bowled or tournament.is_over:
            change.record(_("Qualifying is open again."))
        tournament.stage = Stage.QUALIFYING
        # Whoever withdrew from the finals kept their seed. In qualifying they would keep somebody out.
        tournament.entries.exclude(withdrawal="").update(is_ranked=False)


def call_off(organizer: Player, tournament_id: str, approval: Approval = ASK) -> None:
    """End a tournament with no winner. Calling it off again changes nothing."""
    with changing_tournament(organizer, tournament_id, _("Called off"), approval) as change:
        tournament = change.tournament
        if tournament.stage == Stage.CALLED_OFF:
            return
        calling_off.call_off(change.loaded)
        change.needs_reason = True
        change.record(_("No more games are bowled."))
        if tournament.is_online:
            change.warnings.append(_("Games in play become void. You cannot undo this."))
