"""The rules: no Qt, no files, no clock."""
