"""This package holds My cards: the editor for custom sets. Start at `card_editor.CardEditor`."""
