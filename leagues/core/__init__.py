"""What the features of a league share: access, the lock, look-ups, figures and draws."""
