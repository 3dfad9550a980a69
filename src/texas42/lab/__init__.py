"""The arena, training and the PettingZoo environment."""
