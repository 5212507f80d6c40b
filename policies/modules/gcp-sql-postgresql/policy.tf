variable "database_deletion_policy" { default = null }
variable "user_deletion_policy" { default = null }
