"""All that an organizer does once a tournament exists."""
