from games.tables.loading import LoadedTable
from games.tables.log.format import NAME, VERSION, TableLog, digest
from games.tables.state import Json, roll_facts, table_state


def log_of(loaded: LoadedTable) -> Json:
    """The table's log, made from what was stored. `TableLog` keeps just the fields that belong in one."""
    table = loaded.table
    rolls = [
        roll_facts(loaded, roll) | {"digest": digest(roll.delivery, roll.recording)}
        for roll in loaded.recorded_rolls()
    ]
    fields = table_state(loaded) | {
        "format": NAME,
        "format_version": VERSION,
        "engine": table.engine,
        "table": table.id,
        "seed": table.seed if table.is_over else None,
        "key": table.key if table.is_over else None,
        "rolls": rolls,
    }
    return TableLog.model_validate(fields).model_dump()
