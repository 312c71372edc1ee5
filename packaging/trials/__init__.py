"""Uses the built downloads as a player would, on Linux and under wine. The shell scripts start these."""
