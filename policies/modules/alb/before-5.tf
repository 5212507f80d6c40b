variable "logging_enabled" { default = true }
variable "log_bucket_name" { default = "" }
