"""Every write that brings players together, or keeps them apart."""
