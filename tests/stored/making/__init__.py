"""Makes a release's fixtures by using a scratch site: `python -m tests.stored.making FOLDER`."""
