"""WebSockets, and the heartbeats by which the site measures its own downtime."""
