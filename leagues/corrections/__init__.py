"""Changes to a season that has begun: previewing them, confirming them and listing them."""
