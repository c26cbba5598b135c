"""Practice: drills at any leave, the leave of the day, and the lessons shown beside a replay."""
