"""Plain data and errors that callers see."""
