"""Accounts: signing in, API tokens, invitations, preferences, blocks and rate limits."""
