"""Taking online games off the sheet: one for its bowler to bowl again, or a series to free its place."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.models import Player
from games.tables.models import Table
from leagues.core.lock import locked_league
from leagues.core.lookups import find
from leagues.core.roll_offs import notify_of_roll_offs
from leagues.corrections.actions import ASK, Approval, changing_season_for_reason
from leagues.models import Game, League, Series, Venue
from leagues.online.actions.bowling import pairing_of, scores_changed
from leagues.schedule import deadlines


def reopenable_games(league: League) -> QuerySet[Game]:
    games = Game.objects.filter(series__in=online_series(league), series__bowler__player__isnull=False)
    return games.select_related("series__week", "series__bowler").order_by("series__bowler", "number")


def online_series(league: League) -> QuerySet[Series]:
    series = Series.objects.filter(week__league=league, week__league__venue=Venue.ONLINE)
    return series.select_related("week", "team", "bowler").order_by("team", "position")


def reopen_game(
    organizer: Player, league_id: str, game_id: int, reason: str, *, approval: Approval = ASK
) -> None:
    """Take a game off the sheet, for its bowler to bowl again. They keep their place in the lineup."""
    with changing_season_for_reason(organizer, league_id, reason, approval) as change:
        games = reopenable_games(change.league).filter(pk=game_id)
        game = find(games, "no_such_game", _("There is no such game. It may be reopened already."))
        change.record([_reopen(game)], week=game.series.week)


def remove_series(
    organizer: Player, league_id: str, series_id: int, reason: str, *, approval: Approval = ASK
) -> None:
    """Take a series off the sheet, whoever bowled it, so that its place in the lineup is open again."""
    with changing_season_for_reason(organizer, league_id, reason, approval) as change:
        rows = online_series(change.league).filter(pk=series_id)
        series = find(rows, "no_such_series", _("There is no such series. It may be removed already."))
        change.record([_("%s, removed") % describe_series(series)], week=series.week)
        series.week.stand_ins.filter(bowler=series.bowler).delete()
        _give_time_to_bowl(series)
        series.delete()


def reopen_void_game(table: Table) -> None:
    games = Game.objects.filter(table=table)
    if league_id := games.values_list("series__week__league", flat=True).first():
        with locked_league(league_id) as league:
            for game in games:
                reason = _("An admin of the site declared the game void.")
                game.series.week.corrections.create(by=None, reason=reason, changes=[_reopen(game)])
            notify_of_roll_offs(league)


def _reopen(game: Game) -> str:
    """Delete a game, and return a line for the corrections. A bowler who has left loses their place."""
    series, line = game.series, _("%(game)s, reopened") % {"game": describe_game(game)}
    game.delete()
    _give_time_to_bowl(series)
    if series.bowler and series.bowler.has_left and not series.games.exists():
        series.delete()
    return line


def _give_time_to_bowl(series: Series) -> None:
    """Postpone the match if need be, so that there is time to bowl what has come off the sheet."""
    week, pairing = series.week, pairing_of(series)
    scores_changed(week)
    until = timezone.now() + deadlines.LAST_STRETCH
    if pairing and (week.is_closed or pairing.planned_end < until):
        pairing.postponed_until = max(until, pairing.postponed_until or until)
        pairing.save(update_fields=["postponed_until"])


def describe_game(game: Game) -> str:
    facts = {"bowler": game.series.bowler, "number": game.number, "score": _score_of(game)}
    return _("%(bowler)s, game %(number)d: %(score)s") % facts


def describe_series(series: Series) -> str:
    games = sorted(series.games.all(), key=lambda game: game.number)
    scores = ", ".join(map(_score_of, games)) or _("no games")
    facts = {"bowler": series.bowler or _("Vacant"), "team": series.team, "scores": scores}
    return _("%(bowler)s, for %(team)s: %(scores)s") % facts


def _score_of(game: Game) -> str:
    return game.get_kind_display().lower() if game.score is None else str(game.score)
