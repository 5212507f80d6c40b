"""`destroylint policy`: a new policy, its tests, and what it sees."""
