"""The table: its scene, boards, dragging and motion."""
