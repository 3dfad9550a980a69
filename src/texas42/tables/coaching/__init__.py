"""Where the coach meets tables, scenes and the store."""
