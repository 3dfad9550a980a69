"""Club nights and tournaments, played with real dominoes. Each is a log, like a pad."""
