variable "create_db_subnet_group" { default = true }
