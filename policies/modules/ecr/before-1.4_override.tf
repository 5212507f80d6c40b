# There is no `repository_force_delete` before 1.4.0.
resource "aws_ecr_repository" "this" { force_delete = null }
