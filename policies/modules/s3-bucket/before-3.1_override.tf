# There is no `object_lock_enabled` before 3.1.0: a rule is enough.
resource "aws_s3_bucket_object_lock_configuration" "this" {
  count = local.create && can(var.object_lock_configuration.rule.default_retention) ? 1 : 0
}
