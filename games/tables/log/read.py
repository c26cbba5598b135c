from pydantic import ValidationError

from games.core.logs import Unreadable
from games.disciplines import DISCIPLINES
from games.tables.log.format import VERSION, TableLog
from physics import ENGINE_VERSION, PATTERNS


def read(document: object) -> TableLog:
    # Versions first: a newer log may have any shape.
    match document:
        case {"format_version": int(version)} if version > VERSION:
            raise Unreadable(
                f"its format is version {version}, newer than our {VERSION}. Upgrade to check it"
            )
        case {"engine": int(engine)} if engine > ENGINE_VERSION:
            raise Unreadable(
                f"it is from engine {engine}, newer than our {ENGINE_VERSION}. Upgrade to check it"
            )
    try:
        log = TableLog.model_validate(document)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise Unreadable(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from invalid
    known: dict[str, list[object]] = {
        "format_version": [VERSION],
        "engine": [ENGINE_VERSION],
        "ruleset": [*DISCIPLINES],
        "lane": [*PATTERNS],
    }
    for field, values in known.items():
        if getattr(log, field) not in values:
            raise Unreadable(f"there is no {field} {getattr(log, field)!r:.40}")
    if log.key is None and DISCIPLINES[log.ruleset].kit.patterns[log.lane].wears:
        raise Unreadable(f"a {log.lane} lane's key is sealed until the game ends. Fetch the log again then")
    return log
