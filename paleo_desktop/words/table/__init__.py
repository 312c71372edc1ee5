"""This package has the sentences on the table: prompts, captions, warnings and refusals."""
