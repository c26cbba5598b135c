"""The progressive web app: what a phone needs to put the site on its home screen, and to show pushes."""
