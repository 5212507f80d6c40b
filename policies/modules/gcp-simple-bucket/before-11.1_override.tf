module "encryption_key" { version = "3.0.0" }
