"""The sentences on the table: prompts, captions, warnings and refusals."""
