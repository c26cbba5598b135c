"""Leagues: seasons, schedules and standings. Only the raw games are stored, and all else is derived."""
