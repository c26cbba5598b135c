"""Ratings, profiles and leaderboards, worked out from the games that finish at tables."""
