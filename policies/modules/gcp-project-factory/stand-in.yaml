source: terraform-google-modules/project-factory/google
repository: github.com/terraform-google-modules/terraform-google-project-factory
versions:
  - range: ">= 18.1.0, < 19.0.0"
    files: [main.tf, ../gcp-project-core/inputs.tf]
    providers: {google: ">= 5.41, < 8", google-beta: ">= 5.41, < 8"}
  - range: ">= 17.0.0, < 18.1.0"
    files: [main.tf, ../gcp-project-core/inputs.tf]
    providers: {google: ">= 5.41, < 7", google-beta: ">= 5.41, < 7"}
  - range: ">= 15.0.0, < 17.0.0"
    files: [main.tf, ../gcp-project-core/inputs.tf, before-17_override.tf]
    providers: {google: ">= 5.22, < 6", google-beta: ">= 5.22, < 6"}
