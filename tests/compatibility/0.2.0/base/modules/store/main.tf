resource "team_store" "this" {}
