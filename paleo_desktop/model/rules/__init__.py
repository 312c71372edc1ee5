"""The rules, one file for each part of them. `engine` is the loop that runs the others."""
