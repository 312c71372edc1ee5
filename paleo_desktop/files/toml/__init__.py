"""Reading and editing TOML, with the line of every key."""
