"""Bowling a league's games on the site, in weeks that open and close by themselves."""
