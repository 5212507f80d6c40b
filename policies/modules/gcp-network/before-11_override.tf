module "vpc" { version = "9.2.0" }
