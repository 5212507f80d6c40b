# Before 5.0.0 the number of groups is an input of its own, and there is one group by default.

variable "worker_group_count" { default = 1 }
variable "worker_group_launch_template_count" { default = 0 }
