variable "wait" { default = null }
