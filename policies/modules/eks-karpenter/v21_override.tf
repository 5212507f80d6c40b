variable "create_pod_identity_association" { default = true }
