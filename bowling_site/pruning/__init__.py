"""Deletes the rows that pile up without any game being bowled."""
