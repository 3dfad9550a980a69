"""One module for each command. Each has `register(app)`, and imports heavy things only when run."""
