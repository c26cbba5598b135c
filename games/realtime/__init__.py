"""Sockets, their heartbeats, and measuring downtime."""
