"""Ready: the test of whether a learner is fit for a real table, and the card that it earns."""
