"""The organizer's pages, and the printed board and draw."""
