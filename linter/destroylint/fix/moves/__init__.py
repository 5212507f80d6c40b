"""The `moved` blocks for what a change deletes and creates anew: found, placed, and proved by comparing again."""
