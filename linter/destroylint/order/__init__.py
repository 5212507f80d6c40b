"""`destroylint order`: waves, `--why` and missing order, for a root or a folder."""
