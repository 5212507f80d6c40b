"""`destroylint check`: selection, ignore comments, the baseline, workers and the exit code."""
