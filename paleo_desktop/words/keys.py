"""This module lists the keyboard shortcuts."""

from paleo_desktop.words.i18n import _

MUTE_KEY = "Q"  # for quiet, since M opens the menu


def key_list(undo: str, redo: str, *, mac: bool = False) -> tuple[tuple[str, str], ...]:
    """Return each key with what it does. The caller names the platform's keys for undo and redo."""
    replay = (_("Page Up, Page Down"), _("In a replay: step back or on. Home and End go to its ends"))
    if mac:
        replay = ("fn ↑, fn ↓", _("In a replay: step back or on. fn ← and fn → go to its ends"))
    return (
        (_("Tab, Shift+Tab"), _("Go to the next or the previous move that you can make")),
        (_("Arrows"), _("Go to anything on the table, and read about it")),
        (_("N, Shift+N"), _("Go through everything on the table in turn")),
        ("S", _("With a screen reader: hear how the game stands")),
        (_("Enter, Space"), _("Choose it; then choose where it goes, if it asks")),
        (_("Shift+Enter"), _("Pay, take or heal as many as will go; so does a Shift+click")),
        (_("Esc"), _("Put it down, close what is open, or back out of an action")),
        ("E", _("Enlarge the card. So does a right click, or a long one")),
        ("H", _("Ask for a hint")),
        ("A", _("Ask computer teammates for something, or change seats")),
        ("G", _("Tell computer teammates to go ahead")),
        ("fn F1" if mac else "F1", _("Open the rulebook at what you are pointing at")),
        ("T", _("Tonight, and the cards in play")),
        ("J", _("Open the journal of the cards that you have met")),
        ("V", _("List the known ways to a victory token")),
        ("L", _("Open the log")),
        ("M", _("Open the menu")),
        (MUTE_KEY, _("Quiet: turn all sound off, or on again")),
        (_("{undo}, {redo}").format(undo=undo, redo=redo), _("Undo, redo")),
        replay,
        ("?", _("Show this list")),
    )
