"""Teaching the networks 42 by self-play."""
