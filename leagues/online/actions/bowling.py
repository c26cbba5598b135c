"""A league game online, from the click that starts it to its score."""

from django.db.models import F
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.players.models import Player
from games.tables.actions.seating import open_table
from games.tables.clocks import MAX_LIVE_CLOCK_S
from games.tables.loading import LoadedTable
from games.tables.models import Source, Table
from games.tables.options import TableOptions
from leagues.core import notifications
from leagues.core.draws import draw_from_results
from leagues.core.lock import locked_league
from leagues.core.lookups import own_entry
from leagues.core.roll_offs import notify_of_roll_offs
from leagues.models import Game, Pairing, Series, Week
from leagues.online.bowler_weeks import BowlerWeek, MatchPlace, find_bowler_week
from leagues.schedule.actions.closing import settle_pairing
from physics import Hand


def start_game(
    player: Player, league_id: str, week_number: int, team_id: int | None = None, hand: Hand = Hand.RIGHT
) -> Table:
    """Open a table for the bowler's next game, or return the one that they are in the middle of.

    A substitute's page names the team that it showed, in case another has been agreed on since.
    """
    with locked_league(league_id) as league:
        bowler = own_entry(league, player)
        in_play = Game.objects.filter(series__bowler=bowler, kind=Game.Kind.IN_PLAY)
        if running := Table.objects.filter(league_game__in=in_play).first():
            return running
        own = find_bowler_week(week_number, bowler)
        if own is None:
            raise Conflict("no_match", _("You have no match to bowl in week %d just now.") % week_number)
        place = _checked_place(own, team_id)
        if (number := own.next_game) is None:
            raise Conflict("series_bowled", _("You have bowled all your games this week."))
        series = own.series or _take_place(own, place, player)
        options = TableOptions(
            league.ruleset, league.lane, seats=1, clock_s=MAX_LIVE_CLOCK_S, by_hand=league.by_hand
        )
        table = open_table(player, options, hand, source=Source.LEAGUE)
        series.games.create(number=number, kind=Game.Kind.IN_PLAY, table=table)
        scores_changed(own.week)
        return table


def _checked_place(own: BowlerWeek, team_id: int | None) -> MatchPlace:
    if own.is_substitute and not (own.place and team_id in (None, own.place.team.pk)):
        raise Forbidden("not_accepted", _("The team's captain or an organizer must accept you first."))
    if not own.place:
        raise Conflict("lineup_full", _("Your team's lineup is full this week."))
    if not own.place.is_open:
        raise Conflict("too_late", _("The time to bowl this week has run out."))
    return own.place


def _take_place(own: BowlerWeek, place: MatchPlace, player: Player) -> Series:
    # An entry can change hands, so the account is known by its seats.
    if Game.objects.filter(series__week=own.week, table__seats__player=player).exists():
        raise Conflict("second_place", _("You have bowled in this week already, under another name."))
    if own.offer:
        notifications.withdraw_offer(own.offer)
    return own.week.series.create(team=place.team, position=place.position, bowler=own.bowler)


def record_finished_game(loaded: LoadedTable) -> None:
    """Put a finished table's total on the sheet, unless an organizer has taken its game off."""
    games = Game.objects.filter(table=loaded.table, kind=Game.Kind.IN_PLAY)
    league_id = games.values_list("series__week__league", flat=True).first()
    if league_id is None:
        return
    with locked_league(league_id) as league:
        # Read again, since an organizer may have changed it while this waited for the lock.
        for game in games.select_related("series__week"):
            series = game.series
            if loaded.rolls:
                is_whole = loaded.state.game.cards[0].is_complete
                game.kind = Game.Kind.BOWLED if is_whole else Game.Kind.ABANDONED
                game.score = loaded.seats[0].total
                game.save()
                if series.bowler and series.games.count() >= league.games_a_series:
                    notifications.withdraw_reminder(series.bowler, series.week)
            else:
                _cancel_game(game)
            scores_changed(series.week)
            if series.week.is_closed:
                _follow_late_game(series)
                notify_of_roll_offs(league)


def _follow_late_game(series: Series) -> None:
    """Settle a postponed match that has nothing left to bowl, and draw the playoff from the new result."""
    league, pairing = series.week.league, pairing_of(series)
    if pairing and pairing.postponed_until:
        games = Game.objects.filter(series__week=series.week, series__team__in=pairing.team_ids)
        whole_match = len(pairing.team_ids) * league.team_size * league.games_a_series
        if games.exclude(kind=Game.Kind.IN_PLAY).count() == whole_match:
            settle_pairing(pairing)
            return
    draw_from_results(league)


def _cancel_game(game: Game) -> None:
    """Delete a game in which no ball was bowled. A bowler keeps a place only from their first ball."""
    series = game.series
    pairing = pairing_of(series)
    game.delete()
    if not series.games.exists():
        series.delete()
    if pairing and series.week.is_closed and not pairing.postponed_until:
        settle_pairing(pairing)


def pairing_of(series: Series) -> Pairing | None:
    return series.week.pairings.of_team(series.team_id).first()


def scores_changed(week: Week) -> None:
    Week.objects.filter(pk=week.pk).update(version=F("version") + 1)
