"""Learn and play Texas 42, the four-handed trick-taking domino game."""
