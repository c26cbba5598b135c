"""Changing a tournament that has begun: the effects are shown first, and the correction is listed.

As in a league, a preview is the real change, rolled back, so the two cannot disagree.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from leagues.corrections.actions import Approval, NeedsConfirmation, checked_reason
from leagues.tournaments.access import check_organizer
from leagues.tournaments.actions.advancing import take_steps
from leagues.tournaments.actions.lock import locked_row
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Stage, Tournament
from leagues.tournaments.organizing import effects
from leagues.tournaments.organizing.effects import Snapshot


@dataclass
class TournamentChange:
    """What one action does to a tournament. `loaded` is the tournament as the action found it."""

    loaded: LoadedTournament
    before: Snapshot
    changes: list[str] = field(default_factory=list)
    # What the organizer should know before they confirm. It is not listed afterwards.
    warnings: list[str] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    # A correction is always confirmed first. Anything else is only if the action asks for that.
    is_correction: bool = False
    needs_confirmation: bool = False
    # The title will not do as the correction's reason.
    needs_reason: bool = False

    @property
    def tournament(self) -> Tournament:
        return self.loaded.tournament

    def record(self, line: str) -> None:
        """Note something that was altered, which makes this change a correction."""
        self.changes.append(line)
        self.is_correction = True

    @property
    def effects(self) -> list[str]:
        return [*self.outcomes, *self.moves]

    @property
    def fingerprint(self) -> str:
        """Online, the qualifying board moves with every ball, so its effects could never be confirmed."""
        is_live = self.tournament.is_online and self.before.is_qualifying and self.tournament.is_qualifying
        shown = self.changes if is_live else [self.changes, self.warnings, self.effects]
        return sha256(repr(shown).encode()).hexdigest()


@contextmanager
def changing_tournament(
    organizer: Player, tournament_id: str, title: str, approval: Approval
) -> Iterator[TournamentChange]:
    """Lock a tournament for its organizer, and compare it before and after the block.

    Unless it is approved, a correction raises NeedsConfirmation, which rolls it back.
    """
    with locked_row(tournament_id) as tournament:
        check_organizer(organizer, tournament)
        # Whatever was already due is no effect of this change.
        loaded = take_steps(tournament)
        change = TournamentChange(loaded, Snapshot(loaded))
        yield change
        if not (change.is_correction or change.needs_confirmation):
            return
        after = Snapshot(take_steps(tournament))
        _check_not_own_win(organizer, change, after)
        change.outcomes = effects.outcomes(change.before, after)
        change.moves = effects.moves(change.before, after)
        change.warnings += effects.losses(change.before, after)
        if not approval.covers(change.fingerprint):
            detail = _("This changes the tournament. Look at its effects, and then confirm it.")
            raise NeedsConfirmation(change, detail)
        if change.is_correction:
            reason = approval.reason.strip() or ("" if change.needs_reason else title)
            reason = checked_reason(reason, _("Tell the bowlers why: give a reason of up to %d characters."))
            lines = [*change.changes, *change.outcomes]
            tournament.amendments.create(by=organizer, reason=reason, changes=lines)


def _check_not_own_win(organizer: Player, change: TournamentChange, after: Snapshot) -> None:
    """Once qualifying has closed, nobody corrects themselves into first place."""
    is_new_winner = after.winner != change.before.winner and change.before.stage != Stage.QUALIFYING
    if is_new_winner and after.winner and after.winner.player_id == organizer.pk:
        raise Conflict(
            "own_win", _("This would make you the winner. Ask an admin of the site to look at it.")
        )


def check_not_called_off(tournament: Tournament) -> None:
    if tournament.stage == Stage.CALLED_OFF:
        raise Conflict("called_off", _("This tournament has been called off."))


def check_at_alley(tournament: Tournament) -> None:
    if tournament.is_online:
        raise Conflict("online_tournament", _("Online, players enter and bowl for themselves."))
