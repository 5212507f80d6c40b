module "store" {
  source = "example/store/team"
}

resource "aws_sqs_queue" "main" {
  name = "orders-${terraform.workspace}"
}

resource "team_box" "cache" {
  size = 1
}

resource "aws_s3_bucket" "old" {
  bucket = "old"
}
