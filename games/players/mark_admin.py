"""The base of the admin's pages that mark a player: the list of players, and the queue of reports."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.admin import ReadOnlyAdmin
from games.players import marks
from games.players.models import Player

PlayerT = TypeVar("PlayerT", bound=Player)


class MarkingAdmin(ReadOnlyAdmin[PlayerT]):
    def has_mark_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(marks.MARK_PLAYER)

    def actions_for(self, player: PlayerT) -> set[str]:
        """Name the actions that get a button on this player's page."""
        return {"undo_mark" if player.is_marked else "mark"}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        player = context["original"]
        fitting = set() if player == request.user or player.deleted_at else self.actions_for(player)
        allowed = self.get_action_choices(request, default_choices=[])
        context["buttons"] = [(action, label) for action, label in allowed if action in fitting]
        return super().render_change_form(request, context, *args, **kwargs)

    def judge(
        self,
        request: HttpRequest,
        players: QuerySet[PlayerT],
        act: Callable[..., None],
        *,
        title: str,
        message: str,
        effects: Sequence[str] = (),
    ) -> HttpResponse | None:
        by_admin = partial(act, by=cast(Player, request.user))
        return self.confirm_and_act(
            request, players, by_admin, title=title, message=message, effects=lambda _player: list(effects)
        )

    @admin.action(description=_("Mark for unfair play"), permissions=["mark"])
    def mark(self, request: HttpRequest, players: QuerySet[PlayerT]) -> HttpResponse | None:
        title, message = gettext("Mark for unfair play"), gettext("Marked for unfair play.")
        effects = [
            gettext("They come off the boards, and their new games are unrated, until the mark is undone."),
            gettext(
                "They leave any public tournament, and resign a game that they are bowling in it. That game "
                "stays resigned, and they cannot be put back once its qualifying has closed."
            ),
        ]
        return self.judge(request, players, marks.mark, title=title, message=message, effects=effects)

    @admin.action(description=_("Undo the mark"), permissions=["mark"])
    def undo_mark(self, request: HttpRequest, players: QuerySet[PlayerT]) -> HttpResponse | None:
        title, message = gettext("Undo the mark"), gettext("Undid the mark.")
        return self.judge(request, players, marks.undo_mark, title=title, message=message)
