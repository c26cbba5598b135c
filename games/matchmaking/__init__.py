"""Finding somebody to bowl with: challenges, the pairing queue, rematches and cheers."""
