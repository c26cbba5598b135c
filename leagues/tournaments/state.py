"""Describes a tournament for the API."""

from collections.abc import Mapping
from datetime import datetime

from leagues.tournaments.draws.finals import DrawnMatch, Format
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Kind, Score, Stage, Tournament
from leagues.tournaments.schemas import (
    TournamentEntry,
    TournamentMatch,
    TournamentScore,
    TournamentSide,
    TournamentStanding,
    TournamentState,
    TournamentSummary,
)


def tournament_summary(tournament: Tournament) -> TournamentSummary:
    return {
        "id": tournament.id,
        "url": tournament.get_absolute_url(),
        "name": tournament.name,
        "kind": Kind(tournament.kind),
        "organizer": tournament.organizer.username if tournament.organizer else None,
        "stage": Stage(tournament.stage),
        "venue": tournament.venue,
        "public": tournament.is_public,
        "ruleset": tournament.ruleset,
        "lane": tournament.lane or None,
        "by_hand": tournament.by_hand,
        "clock": tournament.clock_s,
        "games": tournament.games,
        "handicap_percent": tournament.handicap_percent,
        "handicap_basis": tournament.handicap_basis,
        "handicap_cap": tournament.handicap_cap,
        "finals": Format(tournament.finals),
        "finalists": tournament.cut,
        "opens_at": tournament.opens_at.isoformat(),
        "closes_at": _moment(tournament.closes_at),
        "time_to_turn_up": int(tournament.time_to_turn_up.total_seconds()),
    }


def tournament_state(loaded: LoadedTournament) -> TournamentState:
    totals = {block.entry: block.total for block in loaded.standings}
    standings = [
        TournamentStanding(name=loaded.entries[pk].name, total=totals[pk], place=place)
        for pk, place in (loaded.places or loaded.qualifying_places).items()
    ]
    entries = [
        TournamentEntry(
            id=pk,
            name=entry.name,
            bot=entry.bot,
            handicap=loaded.handicap_of(pk),
            withdrawn=bool(entry.withdrawal),
            qualifying_place=loaded.qualifying_places.get(pk),
            games=_scores(loaded.scores_of(pk)),
        )
        for pk, entry in loaded.entries.items()
    ]
    return {
        **tournament_summary(loaded.tournament),
        "standings": standings,
        "entries": entries,
        "draw": [_match(loaded, drawn) for drawn in loaded.draw.matches],
        "winner": loaded.winner.name if loaded.winner else None,
    }


def _match(loaded: LoadedTournament, drawn: DrawnMatch) -> TournamentMatch:
    sides = [
        TournamentSide(
            entry=pk,
            name=loaded.entries[pk].name,
            seed=loaded.draw.seed_of(pk),
            scores=_scores(loaded.scores_in(drawn, pk)),
        )
        for pk in drawn.entries
    ]
    return {
        "round": drawn.slot.round,
        "number": drawn.slot.number,
        "state": drawn.state,
        "sides": sides,
        "winner": drawn.winner,
        "turn_up_by": _moment(loaded.due_by(drawn)),
    }


def _scores(scores: Mapping[int, Score]) -> list[TournamentScore]:
    return [
        {"number": number, "state": ScoreState(score.state), "pins": score.pins, "table": score.table_id}
        for number, score in scores.items()
    ]


def _moment(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None
