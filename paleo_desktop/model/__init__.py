"""The model holds the state and the rules of the game. It uses no Qt, no files and no clock.

A code such as A4 or T6, here and in the tests, is the number of a rule in docs/rules.md.
"""
