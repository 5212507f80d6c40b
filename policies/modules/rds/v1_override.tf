# The default is `false`, which reaches the provider as a name.
variable "final_snapshot_identifier" { default = "false" }
