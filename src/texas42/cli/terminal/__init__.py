"""Games as a terminal shows them: a record told, and a live game played."""
