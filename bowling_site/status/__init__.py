"""The admin's front page: health, backups, reports and recent errors."""
