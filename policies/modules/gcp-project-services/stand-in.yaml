source: terraform-google-modules/project-factory/google//modules/project_services
repository: github.com/terraform-google-modules/terraform-google-project-factory
versions:
  - range: ">= 18.1.0, < 19.0.0"
    files: [main.tf]
    providers: {google: ">= 3.43, < 8", google-beta: ">= 3.43, < 8"}
  - range: ">= 17.0.0, < 18.1.0"
    files: [main.tf]
    providers: {google: ">= 3.43, < 7", google-beta: ">= 3.43, < 7"}
  - range: ">= 15.0.0, < 17.0.0"
    files: [main.tf]
    providers: {google: ">= 3.43, < 6", google-beta: ">= 3.43, < 6"}
  - range: ">= 14.0.0, < 15.0.0"
    files: [main.tf]
