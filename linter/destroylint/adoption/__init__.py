"""`init`: the first settings and baseline of a repository."""
