from games.tables.models.rolls import Frame, Roll
from games.tables.models.seats import Seat
from games.tables.models.tables import Ending, Source, Status, Table
from games.tables.models.uptime import Heartbeat, Outage

__all__ = ["Ending", "Frame", "Heartbeat", "Outage", "Roll", "Seat", "Source", "Status", "Table"]
