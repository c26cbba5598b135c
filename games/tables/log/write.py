from games.tables.log.format import NAME, VERSION, Log, digest
from games.tables.match import Match
from games.tables.state import Json, roll_facts, table_state


def log_of(match: Match) -> Json:
    """The table's log, made from what was stored. `Log` keeps just the fields that belong in one."""
    table = match.table
    rolls = [
        roll_facts(match, roll) | {"digest": digest(roll.delivery, roll.recording)}
        for roll in match.recorded_rolls()
    ]
    fields = table_state(match) | {
        "format": NAME,
        "format_version": VERSION,
        "engine": table.engine,
        "table": table.id,
        "seed": table.seed if table.is_over else None,
        "key": table.key if table.is_over else None,
        "rolls": rolls,
    }
    return Log.model_validate(fields).model_dump()
