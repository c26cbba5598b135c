"""Code that leans on what a library does not promise. Read it again before raising that library's version.

Each module says when it can be removed.
"""
