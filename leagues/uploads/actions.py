"""Runs an import. A preview is the real import, rolled back, so the two cannot disagree."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Generic, TypeVar

from django.db import transaction
from django_stubs_ext import StrOrPromise

from games.core.errors import Conflict, Invalid
from games.core.spreadsheets.headings import Column
from games.core.spreadsheets.questions import Questions, Unanswered
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.review import Review
from games.core.spreadsheets.tabs import Tabs
from games.players.models import Player
from leagues.corrections.actions import APPROVED, Approval, ChangeT, SeasonChange, changing_season
from leagues.uploads.names import LeagueNames
from leagues.uploads.questions import LeagueQuestions


@dataclass(frozen=True)
class Importer:
    """One kind of import. `title` heads its page. `correction` is its reason, once a season has begun."""

    title: StrOrPromise
    columns: Sequence[Column]
    action: Callable[["Upload"], None]
    correction: StrOrPromise = ""
    # For a file that is not a plain table with headings.
    read: Callable[[Tabs, Sequence[Column]], Records] = Records
    preview: str = "leagues/uploads/preview.html"


class BaseUpload(Review, Generic[ChangeT]):
    """A file on its way into a league or a tournament, inside its lock.

    The action saves as it goes, and describes each thing that it does: with `change.record` if it belongs
    among the corrections, or else with `report`. A description must not quote a new row's id.
    """

    is_saved = False

    def __init__(self, change: ChangeT, records: Records, questions: Questions) -> None:
        super().__init__(records, questions)
        self.change = change
        self.reported: list[str] = []

    def report(self, line: str) -> None:
        self.reported.append(line)

    @property
    def changes(self) -> list[str]:
        return [*self.change.changes, *self.reported]

    @property
    def fingerprint(self) -> str:
        return sha256(repr((self.reported, self.change.fingerprint, self.records.rows)).encode()).hexdigest()


UploadT = TypeVar("UploadT", bound=BaseUpload[Any])


class Upload(BaseUpload[SeasonChange]):
    """A file on its way into a league. An importer's action is given one."""

    # Whatever else an importer's own preview shows.
    details: object = None

    def __init__(
        self, organizer: Player, change: SeasonChange, records: Records, answers: Mapping[str, object]
    ) -> None:
        super().__init__(change, records, LeagueQuestions(answers))
        self.organizer, self.league = organizer, change.league

    @cached_property
    def names(self) -> LeagueNames:
        return LeagueNames(self.league)


class _Unsettled(Exception):
    """Leaves an import that has errors or open questions, before its half-made change is worked out."""


def run_import(
    organizer: Player,
    league_id: str,
    importer: Importer,
    records: Records,
    approval: Approval,
    answers: Mapping[str, object] | None = None,
) -> Upload:
    """Try an import into a league."""
    title = str(importer.correction or importer.title)
    return try_import(
        lambda tracked: changing_season(organizer, league_id, title, tracked),
        lambda change: Upload(organizer, change, records, answers or {}),
        importer.action,
        approval,
    )


def try_import(
    changing: Callable[[Approval], AbstractContextManager[ChangeT]],
    start: Callable[[ChangeT], UploadT],
    action: Callable[[UploadT], None],
    approval: Approval,
) -> UploadT:
    """Run an import. It is saved only if nothing is wrong, and `approval` is for just what it does."""
    try:
        with transaction.atomic():
            with changing(replace(APPROVED, reason=approval.reason)) as change:
                upload = start(change)
                action(upload)
                if not upload.is_settled:
                    raise _Unsettled
            upload.is_saved = approval.covers(upload.fingerprint) and bool(upload.changes)
            transaction.set_rollback(not upload.is_saved)
    except (_Unsettled, Unanswered):
        pass
    except (Conflict, Invalid) as refusal:
        upload.refusal = refusal.detail
    return upload
