# A table that has to outlive the rest. Try `destroylint teardown examples/data`.

resource "aws_kms_key" "data" {}

resource "aws_dynamodb_table" "orders" {
  name         = "orders"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }

  server_side_encryption {
    enabled     = true
    kms_key_arn = aws_kms_key.data.arn
  }

  lifecycle {
    prevent_destroy = true
  }
}

resource "aws_ecr_repository" "app" {
  name = "app"
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}
