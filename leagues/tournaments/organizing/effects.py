"""Compares a tournament before and after a change, and says in sentences what differs."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Stage

MAX_MOVES_LISTED = 12


class Snapshot:
    """How a tournament stands at one moment. Entries and matches are known by their ids."""

    def __init__(self, loaded: LoadedTournament) -> None:
        tournament = loaded.tournament
        self.stage, self.is_qualifying = Stage(tournament.stage), tournament.is_qualifying
        self.names = {pk: entry.name for pk, entry in loaded.entries.items()}
        self.ranks = loaded.qualifying_places
        self.in_cut = [entry for entry, rank in self.ranks.items() if rank <= tournament.cut]
        self.places = loaded.places
        self.winner = loaded.winner
        self.has_begun = bool(loaded.scores)
        self.pairs = {match.pk: (match.one_id, match.other_id) for match in loaded.matches.values()}
        self.drawn = loaded.current_matches
        self.bowled = {score.match_id for score in loaded.scores if score.match_id}

    def title_of(self, match_id: int) -> str:
        one, other = self.pairs[match_id]
        return _("%(one)s v %(other)s") % {"one": self.names[one], "other": self.names[other]}


def outcomes(before: Snapshot, after: Snapshot) -> list[str]:
    """List what changes in the winner, the cut, the seeds and the matches."""
    if after.stage == Stage.CALLED_OFF:
        return [] if before.stage == after.stage else [_("The tournament is called off. Nobody wins it.")]
    return [*_winner(before, after), *_seeds(before, after), *_matches(before, after)]


def moves(before: Snapshot, after: Snapshot) -> list[str]:
    """List who changes places, those who move furthest first."""
    if before.places and after.places:
        old, new, line = before.places, after.places, _("%(name)s, finishing place: %(old)s → %(new)s")
    else:
        old, new, line = before.ranks, after.ranks, _("%(name)s, place in qualifying: %(old)s → %(new)s")
    last, names = len(old | new) + 1, before.names | after.names
    moved = [entry for entry in old | new if old.get(entry) != new.get(entry)]
    if old is before.ranks and not after.is_qualifying:
        # A finalist's place in qualifying is their seed, and `outcomes` tells of that.
        moved = [entry for entry in moved if entry not in before.in_cut or entry not in after.in_cut]
    moved.sort(key=lambda entry: (-abs(old.get(entry, last) - new.get(entry, last)), new.get(entry, last)))
    lines = [
        line % {"name": names[entry], "old": old.get(entry, _("none")), "new": new.get(entry, _("none"))}
        for entry in moved[:MAX_MOVES_LISTED]
    ]
    if more := len(moved) - len(lines):
        lines.append(ngettext("%d more bowler moves.", "%d more bowlers move.", more) % more)
    return lines


def losses(before: Snapshot, after: Snapshot) -> list[str]:
    """Warn of the bowled matches that are set aside, which a long list of outcomes would bury."""
    if after.is_qualifying or after.stage == Stage.CALLED_OFF:
        return []
    if before.is_qualifying:
        # These were bowled before qualifying was reopened, and `outcomes` does not name them.
        line = _("%s was bowled, but is not in this draw, so it does not count.")
        return [line % before.title_of(pk) for pk in sorted(before.bowled - after.drawn.keys())]
    lost = len(before.bowled & (before.drawn.keys() - after.drawn.keys()))
    line = ngettext(
        "%d match that was bowled will no longer count.",
        "%d matches that were bowled will no longer count.",
        lost,
    )
    return [line % lost] if lost else []


def _winner(before: Snapshot, after: Snapshot) -> Iterator[str]:
    if before.winner == after.winner:
        return
    if before.winner and after.winner:
        names = {"new": after.winner.name, "old": before.winner.name}
        yield _("%(new)s wins the tournament, in place of %(old)s.") % names
    elif after.winner:
        yield _("%s wins the tournament.") % after.winner.name
    elif before.winner:
        yield _("%s is no longer the winner.") % before.winner.name


def _seeds(before: Snapshot, after: Snapshot) -> Iterator[str]:
    has_just_closed = before.is_qualifying and not after.is_qualifying
    for seed, entry in enumerate(after.in_cut, start=1):
        facts = {"name": after.names[entry], "seed": seed, "old": before.ranks.get(entry)}
        if has_just_closed:
            yield _("%(name)s is seed %(seed)d.") % facts
        elif entry not in before.in_cut and after.is_qualifying:
            yield _("%(name)s moves inside the cut.") % facts
        elif entry not in before.in_cut:
            yield _("%(name)s makes the cut, as seed %(seed)d.") % facts
        elif before.ranks[entry] != seed and not after.is_qualifying:
            yield _("%(name)s, seed: %(old)d → %(seed)d") % facts
    for entry in before.in_cut:
        if entry not in after.in_cut:
            line = _("%s drops outside the cut.") if after.is_qualifying else _("%s misses the cut.")
            yield line % before.names[entry]


def _matches(before: Snapshot, after: Snapshot) -> Iterator[str]:
    for pk in before.drawn:
        if pk not in after.drawn:
            kept = _("%s is set aside. Its scores are kept, but do not count.")
            yield (kept if pk in after.bowled else _("%s is no longer a match.")) % before.title_of(pk)
    for pk, drawn in after.drawn.items():
        was = before.drawn.get(pk)
        facts = {"match": after.title_of(pk), "winner": after.names.get(drawn.winner or 0)}
        if not was and pk in after.bowled:
            yield _("%(match)s comes back, with the scores that it had.") % facts
        elif not was and not drawn.is_over:
            yield _("%(match)s is to be bowled.") % facts
        elif drawn.winner and not (was and was.winner == drawn.winner):
            yield _("%(match)s goes to %(winner)s.") % facts
        elif was and was.is_over and not drawn.is_over:
            yield _("%(match)s is no longer decided.") % facts
