resource "team_store" "inner" { locked = true }
