"""Fits allauth's `mfa` to this site. Pages call it "two-step sign-in": a password, and then a code."""
