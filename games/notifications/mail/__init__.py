"""All the mail that the site sends: notices, and allauth's mail about accounts."""
