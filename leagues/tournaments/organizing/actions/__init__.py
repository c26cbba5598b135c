"""An organizer's writes. Each runs inside `changing_tournament`, which previews a correction."""
