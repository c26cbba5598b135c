"""The two ways in which a log can fail to verify."""


class Unreadable(Exception):
    """It is not a log that this version can check."""


class Mismatch(Exception):
    """It is a log, but of a game that did not go as it says."""
