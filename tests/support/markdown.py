"""Reads Markdown as GitHub does."""

import re


def github_anchor(heading):
    """GitHub lowers a heading's case, drops its punctuation, and puts a hyphen for each space."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
