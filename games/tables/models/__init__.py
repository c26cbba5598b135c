from games.tables.models.rolls import Frame, Roll
from games.tables.models.seats import Seat
from games.tables.models.tables import Ending, Source, Status, Table

__all__ = ["Ending", "Frame", "Roll", "Seat", "Source", "Status", "Table"]
