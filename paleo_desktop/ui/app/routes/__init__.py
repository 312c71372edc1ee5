"""The ways between the pages of the window. A screen is imported and built when it is first shown."""
