"""A league game online, from the click that starts it to its score."""

from django.db.models import F, Q
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.players.models import Player
from games.tables.actions.seating import TableOptions, open_table
from games.tables.loading import LoadedTable
from games.tables.models import Table
from leagues.core.draws import draw_from_results
from leagues.core.lock import locked_league
from leagues.core.lookups import own_entry
from leagues.models import Game, Pairing, Series, Week
from leagues.online import notifications
from leagues.online.bowler_weeks import BowlerWeek, find_bowler_week
from leagues.schedule import deadlines
from leagues.schedule.actions.closing import settle_pairing


def start_game(player: Player, league_id: str, week_number: int, team_id: int | None = None) -> Table:
    """The table of the bowler's next game, or of the one that they are in the middle of.

    A substitute's page names the team that it showed, in case another has been agreed on since.
    """
    with locked_league(league_id) as league:
        bowler = own_entry(league, player)
        if running := Table.objects.filter(
            league_game__series__bowler=bowler, league_game__kind=Game.Kind.IN_PLAY
        ).first():
            return running
        bowler_week = find_bowler_week(week_number, bowler)
        if bowler_week is None:
            raise Conflict("no_match", _("You have no match to bowl in week %d just now.") % week_number)
        if bowler_week.is_substitute:
            check_accepted(bowler_week, team_id)
        number = game_to_start(bowler_week)
        series = bowler_week.series or take_place(bowler_week, player)
        options = TableOptions(league.ruleset, league.lane, seats=1, clock_s=deadlines.SECONDS_A_BALL)
        table = open_table(player, options)
        series.games.create(number=number, kind=Game.Kind.IN_PLAY, table=table)
        scores_changed(bowler_week.week)
        return table


def game_to_start(bowler_week: BowlerWeek) -> int:
    if not bowler_week.places:
        raise Conflict("lineup_full", _("Your team's lineup is full this week."))
    if not bowler_week.places[0].is_open:
        raise Conflict("too_late", _("The time to bowl this week has run out."))
    if bowler_week.next_game is None:
        raise Conflict("series_bowled", _("You have bowled all your games this week."))
    return bowler_week.next_game


def check_accepted(bowler_week: BowlerWeek, team_id: int | None) -> None:
    if not any(team_id in (None, place.team.pk) for place in bowler_week.places):
        raise Forbidden(
            "not_accepted", _("The team's captain or an organizer must accept a substitute first.")
        )


def take_place(bowler_week: BowlerWeek, player: Player) -> Series:
    # An entry can change hands, so the account is known by its seats.
    if Game.objects.filter(series__week=bowler_week.week, table__seats__player=player).exists():
        raise Conflict("second_place", _("You have bowled in this week already, under another name."))
    if bowler_week.offer:
        notifications.withdraw_offer(bowler_week.offer)
    place = bowler_week.places[0]
    return bowler_week.week.series.create(team=place.team, position=place.position, bowler=bowler_week.bowler)


def score_game(loaded: LoadedTable) -> None:
    """Put a finished table's total on the sheet, if it is a league's."""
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
                give_back(game)
            scores_changed(series.week)
            if series.week.status == Week.Status.CLOSED:
                follow_late_game(series)


def follow_late_game(series: Series) -> None:
    """A match with nothing left to bowl waits no longer, and the playoff is drawn from its result."""
    week, pairing = series.week, pairing_of(series)
    if pairing and pairing.postponed_until and is_bowled_out(pairing):
        settle_pairing(pairing)
    else:
        draw_from_results(week.league)


def is_bowled_out(pairing: Pairing) -> bool:
    league = pairing.week.league
    games = Game.objects.filter(series__week=pairing.week, series__team__in=pairing.team_ids)
    whole_match = len(pairing.team_ids) * league.team_size * league.games_a_series
    return games.exclude(kind=Game.Kind.IN_PLAY).count() == whole_match


def give_back(game: Game) -> None:
    """A game starts with its first ball, and only then is the place in the lineup the bowler's to keep."""
    series = game.series
    pairing = pairing_of(series)
    game.delete()
    if not series.games.exists():
        series.delete()
    if pairing and series.week.status == Week.Status.CLOSED and not pairing.postponed_until:
        settle_pairing(pairing)


def pairing_of(series: Series) -> Pairing | None:
    return series.week.pairings.filter(Q(home=series.team_id) | Q(away=series.team_id)).first()


def scores_changed(week: Week) -> None:
    Week.objects.filter(pk=week.pk).update(version=F("version") + 1)
