"""`explain --log`: the errors of a run that has failed, and the rules and lines that they come from."""
