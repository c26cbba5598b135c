"""A captain sends their match's scores, and the other captain or an organizer answers.

These actions send no notices themselves: `report_notices` does, after every write to the league.
"""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.players.models import Player
from leagues.core.draws import draw_from_results
from leagues.core.lock import locked_league
from leagues.core.lookups import find_pairing
from leagues.corrections.actions import APPROVED, tracked_change
from leagues.models import League, MatchReport, Pairing, ReportedGame
from leagues.models.night import MAX_COMMENT_LENGTH
from leagues.night import reports
from leagues.night.actions.writing import write_games
from leagues.night.previews import MatchPreview, differences, preview_match
from leagues.night.report_notices import withdraw_notices
from leagues.night.reports import MatchGames, Role
from leagues.night.text import one_line
from leagues.scores.actions import week_to_score
from leagues.scores.lineups import is_ahead_of_turn, teams_with_a_match

Status = MatchReport.Status


def match_to_enter(player: Player, league: League, pairing_id: int) -> tuple[Pairing, Role]:
    """Find a match whose scores the player may enter now."""
    pairing = find_pairing(league, pairing_id)
    role = reports.role_in(pairing, player)
    if not role.may_enter:
        raise Forbidden("not_captain", _("Only this match's captains or an organizer can do that."))
    if pairing.home_id not in teams_with_a_match(week_to_score(league, pairing.week.number)):
        raise Conflict("no_match", _("A bye in the playoff is a night off, so it has no scores."))
    if not reports.takes_scores(pairing):
        raise Conflict("week_closed", _("This week is closed. An organizer can reopen it."))
    if reports.fully_scored([pairing]):
        raise Conflict(
            "match_entered", _("This match's scores count already. An organizer can correct them.")
        )
    return pairing, role


def preview_games(pairing: Pairing, games: MatchGames) -> MatchPreview:
    report = reports.unconfirmed_report(pairing)
    version = report.version if report else 0
    return preview_match(pairing, games, version=version, is_pre_bowled=_is_pre_bowled(pairing, report))


def review_report(report: MatchReport) -> tuple[MatchPreview | None, str]:
    """Return what a report would give, or else why it cannot be confirmed as it stands."""
    if not reports.takes_scores(report.pairing):
        return None, _("The week was closed before these scores were confirmed. An organizer can reopen it.")
    try:
        return preview_games(report.pairing, reports.reported_games(report)), ""
    except (Conflict, Invalid) as refusal:
        return None, refusal.detail


def send_report(
    player: Player, league_id: str, pairing_id: int, games: MatchGames, *, seen: str | None = None
) -> MatchReport:
    """Send a match's games, in place of any that were sent before. `seen` is their preview's fingerprint.

    They count at once if an organizer sends them, or if the other side has sent the same.
    """
    with locked_league(league_id) as league:
        pairing, role = match_to_enter(player, league, pairing_id)
        games, earlier = not_yet_stored(pairing, games), reports.unconfirmed_report(pairing)
        sent = reports.reported_games(earlier) if earlier else {}
        games = reports.with_cards(games, sent)
        preview, is_same = preview_games(pairing, games), games.items() <= sent.items()
        if earlier and is_same and earlier.is_waiting and not role.may_answer(earlier):
            return earlier
        _check_seen(preview, seen)
        if earlier and is_same and role.may_answer(earlier):
            return _count(league, earlier, player, games)
        report = MatchReport.objects.get_or_create(pairing=pairing)[0]
        report.team_id, report.sent_by, report.answered_by = role.team_id, player, None
        report.comment = _first_that_fit(differences(league, sent, games))
        report.is_pre_bowled, report.version = _is_pre_bowled(pairing, earlier), report.version + 1
        if role.is_organizer:
            return _count(league, report, player, games)
        report.games.all().delete()
        ReportedGame.objects.bulk_create(
            ReportedGame(
                report=report,
                bowler_id=game.bowler_id,
                new_name=game.new_name,
                card_id=game.card_id,
                **slot._asdict(),
                **game.mark._asdict(),
            )
            for slot, game in games.items()
        )
        return _save(report, Status.WAITING)


def confirm_report(player: Player, league_id: str, pairing_id: int, *, seen: str) -> MatchReport:
    """Make a report's games count, if they still give what the player saw. A repeat changes nothing."""
    with locked_league(league_id) as league:
        done = MatchReport.objects.filter(status=Status.CONFIRMED, answered_by=player)
        if report := done.filter(pairing=find_pairing(league, pairing_id)).first():
            return report
        report = _report_to_answer(player, league, pairing_id)
        games = reports.reported_games(report)
        _check_seen(preview_games(report.pairing, games), seen)
        return _count(league, report, player, games)


def send_back(player: Player, league_id: str, pairing_id: int, comment: str, *, version: int) -> MatchReport:
    with locked_league(league_id) as league:
        report = _report_to_answer(player, league, pairing_id)
        _check_version(report, version)
        report.answered_by, report.comment = player, one_line(comment, MAX_COMMENT_LENGTH, "comment")
        if not report.comment:
            raise Invalid("no_comment", _("Say what is wrong, so that it can be corrected."), field="comment")
        return _save(report, Status.SENT_BACK)


def discard_report(player: Player, league_id: str, pairing_id: int, *, version: int) -> None:
    with locked_league(league_id) as league:
        report = _find_report(find_pairing(league, pairing_id))
        if not reports.role_in(report.pairing, player).may_discard(report):
            raise Forbidden(
                "not_sender", _("Only the side that sent these scores or an organizer can do that.")
            )
        _check_version(report, version)
        report.delete()
        # These scores may have been all that kept a position round from following a correction.
        draw_from_results(league)


def _find_report(pairing: Pairing) -> MatchReport:
    if report := reports.unconfirmed_report(pairing):
        return report
    raise NotFound("no_report", _("No scores are waiting for this match."))


def _report_to_answer(player: Player, league: League, pairing_id: int) -> MatchReport:
    pairing, role = match_to_enter(player, league, pairing_id)
    report = _find_report(pairing)
    if not role.may_answer(report):
        raise Forbidden("own_report", _("The other captain or an organizer must answer these scores."))
    return report


def _count(league: League, report: MatchReport, player: Player, games: MatchGames) -> MatchReport:
    with tracked_change(league, player, _("A captain's scores were confirmed."), APPROVED) as change:
        write_games(change, report.pairing, games, is_pre_bowled=report.is_pre_bowled)
    report.games.all().delete()
    report.answered_by, report.comment = player, ""
    withdraw_notices(report)
    return _save(report, Status.CONFIRMED)


def _save(report: MatchReport, status: str) -> MatchReport:
    report.status, report.changed_at = status, timezone.now()
    report.save()
    return report


def not_yet_stored(pairing: Pairing, games: MatchGames) -> MatchGames:
    """Leave out the games that count already. One that differs from the stored game is refused."""
    stored = reports.stored_games(pairing)
    games = {slot: replace(game, mark=game.mark.as_stored()) for slot, game in games.items()}
    if clashes := differences(pairing.week.league, stored, games):
        problem = _("Only an organizer can change a game that counts already. %s")
        raise Conflict("game_entered", problem % clashes[0])
    return {slot: game for slot, game in games.items() if slot not in stored}


def _is_pre_bowled(pairing: Pairing, earlier: MatchReport | None) -> bool:
    """Go by when the games were first sent, however late they are corrected or confirmed."""
    return earlier.is_pre_bowled if earlier else is_ahead_of_turn(pairing.week)


def _check_seen(preview: MatchPreview, seen: str | None) -> None:
    if seen not in (None, preview.fingerprint):
        raise Conflict(
            "stale_report", _("The scores or handicaps have changed since you looked. Check them again.")
        )


def _check_version(report: MatchReport, version: int) -> None:
    if version != report.version:
        raise Conflict("stale_report", _("These scores have changed since you looked. Check them again."))


def _first_that_fit(lines: list[str]) -> str:
    """Join whole lines, since half of a name could not be erased with its account."""
    for count in range(len(lines), 0, -1):
        text = "; ".join(lines[:count]) + ("; …" if lines[count:] else "")
        if len(text) <= MAX_COMMENT_LENGTH:
            return text
    return ""
