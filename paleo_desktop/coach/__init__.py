"""Computer players and simulation."""
