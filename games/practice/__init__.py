"""Getting better: replays with their lessons, practice, and the leave of the day."""
