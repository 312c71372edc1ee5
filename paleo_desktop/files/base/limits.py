"""How much a file may hold. Each limit is far above honest use, and is listed in docs/formats.md."""

FORMAT = 1  # the newest layout of boxes and positions that we read

TOML_BYTES = 1_000_000
BOX_BYTES = 10_000_000
SAVE_BYTES = 20_000_000
SUMMARY_BYTES = 4_000  # the first line of a save; a longer one only makes listing slower
SETTINGS_BYTES = 100_000
NESTING = 40
SETS = 200
CARDS_IN_FILE = 2_500  # copies included, here and below
CARDS_IN_BOX = 10_000
LIST_LENGTH = 200  # tools, levels, tags and the like
ROLLS = 10_000
COUNT = 99
SECRET_NUMBER = 9_999
DAY = 99_999
SEED = 2**64 - 1
NAME_LENGTH = 80
TEXT_LENGTH = 500
FAULTS = 500
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 25_000_000
PICTURE_SIDE = 10_000
ARCHIVE_BYTES = 100_000_000  # packed, and unpacked
ARCHIVE_FILES = 1_000

# What fits on a card.
ACTIONS = 3
DICE = 2
REQUIREMENTS = 7  # every way to join the three abilities with "or"
