"""How a bowler and a score are shown, on the board and in the draw."""

from typing import NamedTuple
from urllib.parse import quote

from django.urls import reverse
from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Entry, Score

BLANK = "BLANK"


class ShownBowler(NamedTuple):
    name: str
    url: str
    # Such as "bot" or "you".
    tag: str
    is_you: bool


class ShownScore(NamedTuple):
    text: str = ""
    url: str = ""
    # Such as the frame that the game is in.
    note: str = ""
    is_in_play: bool = False


class Cells:
    """Shows bowlers and scores to one reader. A board has a thousand, so addresses are reversed only once."""

    def __init__(self, viewer: Player | None) -> None:
        self.viewer_id = viewer.pk if viewer else None
        self.profile_url = reverse("profile", args=[BLANK])
        # The replay of a game that is still running leads to its table.
        self.replay_url = reverse("replay", args=[BLANK])
        self.bot_tag, self.you_tag, self.frame_note = _("bot"), _("you"), _("frame %d")

    def bowler(self, entry: Entry) -> ShownBowler:
        player = entry.player
        is_you = player is not None and player.pk == self.viewer_id
        has_profile = player is not None and player.is_active and not player.is_guest
        url = self.profile_url.replace(BLANK, quote(player.username)) if player and has_profile else ""
        tag = self.you_tag if is_you else self.bot_tag if entry.bot else ""
        return ShownBowler(entry.name, url, tag, is_you)

    def score(self, score: Score | None, handicap: int = 0) -> ShownScore:
        if score is None:
            return ShownScore()
        if score.state == ScoreState.ABSENT:
            return ShownScore(note=_("absent"))
        url = self.replay_url.replace(BLANK, score.table_id) if score.table_id else ""
        text = "0" if score.pins is None else str(score.pins + handicap)
        if score.is_in_play:
            return ShownScore(text, url, self.frame_note % (score.frame or 1), is_in_play=True)
        return ShownScore(text, url, _("unfinished") if score.state == ScoreState.ABANDONED else "")
