"""The application: start-up, the main window, navigation, menus and file actions."""
