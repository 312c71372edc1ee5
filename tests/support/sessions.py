"""Lets a test look behind a session, which the window cannot."""


def game_in(session):
    return session._game
