"""A bowler's season as an iCalendar feed of all-day events."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event, vText

from games.core.errors import NotFound
from games.keys import new_secret
from games.players.models import Player
from leagues.core.access import check_organizer
from leagues.core.lock import locked_league
from leagues.models import Bowler, Pairing
from leagues.schedule.listing import ListedWeek, list_weeks


def calendar_of(bowler: Bowler, league_url: str) -> Calendar:
    """A substitute has every week. A team's bowler has those that the team bowls, or may yet bowl."""
    calendar = Calendar()
    calendar.add("prodid", "-//Second Arrow//Leagues//EN")
    calendar.add("version", "2.0")
    # icalendar escapes only the properties that it knows to be text.
    calendar.add("x-wr-calname", vText(bowler.league.name))
    spots = list(bowler.spots.all())
    for listed in list_weeks(bowler.league):
        number = listed.week.number
        teams = {
            spot.team_id
            for spot in spots
            if spot.from_week <= number and (spot.until_week is None or number <= spot.until_week)
        }
        pairing = next((each for each in listed.pairings if teams.intersection(each.team_ids)), None)
        if pairing or not spots or (teams and not listed.pairings):
            calendar.add_component(_event(bowler, listed, pairing, league_url))
    return calendar


def _event(bowler: Bowler, listed: ListedWeek, pairing: Pairing | None, league_url: str) -> Event:
    league, week = bowler.league, listed.week
    first, last = week.date, listed.last_day
    summary = f"{league.name}, {week}" + (f": {pairing}" if pairing else "")
    if pairing and pairing.postponed_to:
        last = pairing.postponed_to
        first = first if league.is_online else last
        summary = _("%s (postponed)") % summary
    event = Event()
    # Made of nothing that a new schedule or a new link changes, so a calendar updates its event in place.
    event.add("uid", f"{league.id}-{week.number}-{bowler.id}@second-arrow")
    event.add("sequence", league.version)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", first)
    event.add("dtend", last + timedelta(1))
    event.add("transp", "TRANSPARENT")
    event.add("summary", summary)
    event.add("url", league_url)
    if pairing and not league.is_online:
        event.add("location", _("Lanes %s") % pairing.lanes)
    return event


def replace_calendar_link(player: Player, league_id: str, bowler_id: int) -> None:
    """For the bowler themselves, or an organizer. The old link stops working."""
    with locked_league(league_id) as league:
        bowler = league.bowlers.filter(id=bowler_id).first()
        if bowler is None:
            raise NotFound("no_such_bowler", _("This league has no such bowler."))
        if bowler.player_id != player.pk:
            check_organizer(player, league)
        bowler.calendar_key = new_secret()
        bowler.save(update_fields=["calendar_key"])
