"""This package makes the sentences that players read from the facts in the model."""
