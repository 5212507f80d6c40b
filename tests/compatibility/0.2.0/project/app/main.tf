module "store" {
  source = "example/store/team"
}

resource "aws_sqs_queue" "orders" {
  name = "orders-${terraform.workspace}"
}

resource "team_box" "cache" {
  size = 2
}
