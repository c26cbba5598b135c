"""Web Push: the browsers that have subscribed, and sending notices to them."""
