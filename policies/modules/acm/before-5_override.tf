variable "validation_method" { default = "DNS" }
