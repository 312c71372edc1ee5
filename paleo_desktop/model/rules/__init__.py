"""Each module here holds one part of the rules, and `engine` is the loop that runs them."""
