"""What `run` and `test` share."""
