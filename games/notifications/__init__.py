"""Tells players what has happened: on the site, by mail and by push."""
