"""Tournaments: qualifying and finals, online or at an alley. The tour and the daily open are made of them."""
