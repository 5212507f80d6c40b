module "project-factory" { version = "15.0.0" }
