"""The game table lays out the boards, handles drag and drop, and animates each move."""
