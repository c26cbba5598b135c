"""Reads a tournament from the database, and works out its standings and its draw."""

from collections import defaultdict
from datetime import datetime
from functools import cached_property

from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.core.lookups import find
from leagues.tournaments import deadlines
from leagues.tournaments.draws.finals import Draw, DrawnMatch, Format, Slot, make_draw
from leagues.tournaments.draws.finishes import finishing_places
from leagues.tournaments.draws.matches import Side, Verdict, decide
from leagues.tournaments.draws.qualifying import Block, rank
from leagues.tournaments.models import Entry, FinalsMatch, Score, Stage, Tournament


def find_tournament(tournament_id: str, *, lock: bool = False) -> Tournament:
    tournaments = Tournament.objects.select_for_update(no_key=True) if lock else Tournament.objects.all()
    return find(tournaments.filter(id=tournament_id), "no_such_tournament", _("There is no such tournament."))


class LoadedTournament:
    """A tournament with its entries, scores and matches as they were read. After a write, load it again."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        # Scores first. With no lock, an entry or a match may then be newer than they are, but never missing.
        self.scores = list(Score.objects.filter(entry__tournament=tournament).order_by("number"))
        self.entries = {entry.pk: entry for entry in tournament.entries.select_related("player")}
        self.matches = {(each.slot, each.one_id, each.other_id): each for each in tournament.matches.all()}
        self._scores: defaultdict[tuple[int, int | None], dict[int, Score]] = defaultdict(dict)
        for score in self.scores:
            self._scores[score.entry_id, score.match_id][score.number] = score

    def entry_of(self, player: Player | None) -> Entry | None:
        return next((each for each in self.entries.values() if player and each.player_id == player.pk), None)

    def scores_of(self, entry_id: int, match: FinalsMatch | None = None) -> dict[int, Score]:
        """Give an entry's scores by number: those of a match, or else its qualifying games."""
        return self._scores[entry_id, match.pk if match else None]

    def next_game_of(self, entry_id: int) -> int | None:
        """Give the number of the first qualifying game that an entry has not started."""
        started = self.scores_of(entry_id)
        return next((number for number in self.game_numbers if number not in started), None)

    def has_games_left(self, entry_id: int) -> bool:
        """Whether an entry is in a game, or has a qualifying game that it has not started."""
        return entry_id in self.in_play or self.next_game_of(entry_id) is not None

    def handicap_of(self, entry_id: int) -> int:
        return self.tournament.handicap_for(self.entries[entry_id].average)

    def block_of(self, entry_id: int) -> Block:
        scores = self.scores_of(entry_id)
        games = tuple(scores[number].pins if number in scores else None for number in self.game_numbers)
        return Block(entry_id, games, self.handicap_of(entry_id))

    def stored_match(self, drawn: DrawnMatch) -> FinalsMatch | None:
        return self._match_between(drawn.slot, *drawn.entries) if len(drawn.entries) == 2 else None

    def scores_in(self, drawn: DrawnMatch, entry_id: int) -> dict[int, Score]:
        """Give an entry's game and roll-offs in a match, by number, without any that no longer counts."""
        match = self.stored_match(drawn)
        scores = self.scores_of(entry_id, match) if match else {}
        return {n: score for n, score in scores.items() if not drawn.verdict or n <= drawn.verdict.number}

    def due_by(self, drawn: DrawnMatch) -> datetime | None:
        """Give the time by which both bowlers must turn up, if the match is waiting for them."""
        match = self.stored_match(drawn)
        return self._deadlines.get(match.pk) if match else None

    def is_set_aside(self, score: Score) -> bool:
        """Whether a game that is in play no longer counts, after a correction or a calling off."""
        if self.tournament.stage == Stage.CALLED_OFF:
            return True
        if score.match_id is None:
            return False
        drawn = self.current_matches.get(score.match_id)
        return not (drawn and drawn.verdict and drawn.verdict.number == score.number)

    @property
    def game_numbers(self) -> range:
        return range(1, self.tournament.games + 1)

    @cached_property
    def in_play(self) -> dict[int, Score]:
        """The game that each entry is in the middle of, by the entry's id."""
        return {score.entry_id: score for score in self.scores if score.is_in_play}

    @cached_property
    def withdrawn(self) -> frozenset[int]:
        return frozenset(entry.pk for entry in self.entries.values() if entry.withdrawal)

    @cached_property
    def people(self) -> list[Entry]:
        """The entries that are not bots, and have not withdrawn."""
        return [entry for entry in self.entries.values() if not (entry.bot or entry.withdrawal)]

    @cached_property
    def standings(self) -> list[Block]:
        """The qualifying board, best first. A game in play counts as it stands."""
        return rank(self.block_of(entry.pk) for entry in self.entries.values() if entry.is_ranked)

    @cached_property
    def qualifying_places(self) -> dict[int, int]:
        """Each ranked entry's place on the qualifying board, best first."""
        return {block.entry: place for place, block in enumerate(self.standings, start=1)}

    @cached_property
    def draw(self) -> Draw:
        """The finals. They are empty until qualifying is over."""
        tournament = self.tournament
        has_begun = (
            bool(self.matches) if tournament.stage == Stage.CALLED_OFF else not tournament.is_qualifying
        )
        seeds = list(self.qualifying_places)[: tournament.cut] if has_begun else []
        leavers = sorted(
            (self.entries[pk].withdrawn_at or tournament.created_at, pk) for pk in self.withdrawn
        )
        return make_draw(Format(tournament.finals), seeds, self._judge, [pk for _left_at, pk in leavers])

    @cached_property
    def current_matches(self) -> dict[int, DrawnMatch]:
        """The drawn match of each stored one that counts, by the stored one's id."""
        return {match.pk: drawn for drawn in self.draw.matches if (match := self.stored_match(drawn))}

    @cached_property
    def places(self) -> dict[int, int]:
        """Each ranked entry's finishing place, best first. It is empty until the tournament has finished."""
        if self.tournament.stage != Stage.FINISHED:
            return {}
        return finishing_places(list(self.qualifying_places), self.draw, self.withdrawn)

    @property
    def winner(self) -> Entry | None:
        return self.entries[next(iter(self.places))] if self.places else None

    @cached_property
    def _deadlines(self) -> dict[int, datetime]:
        return deadlines.matches_due(self.tournament, self.matches.values())

    def _match_between(self, slot: Slot, *entry_ids: int) -> FinalsMatch | None:
        return self.matches.get((slot, min(entry_ids), max(entry_ids)))

    def _judge(self, slot: Slot, higher: int, lower: int) -> Verdict:
        match = self._match_between(slot, higher, lower)
        return decide(self._side(higher, match), self._side(lower, match))

    def _side(self, entry_id: int, match: FinalsMatch | None) -> Side:
        scores = self.scores_of(entry_id, match) if match else {}
        return Side(entry_id, self.handicap_of(entry_id), {n: score.pinfall for n, score in scores.items()})
