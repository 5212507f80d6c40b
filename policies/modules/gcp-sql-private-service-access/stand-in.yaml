source: terraform-google-modules/sql-db/google//modules/private_service_access
repository: github.com/terraform-google-modules/terraform-google-sql-db
versions:
  - range: ">= 26.2.0, < 29.0.0"
    files: [main.tf]
    providers: {google: ">= 5.38, < 8", google-beta: ">= 5.38, < 8"}
  - range: ">= 22.0.0, < 26.2.0"
    files: [main.tf]
    providers: {google: ">= 5.38, < 7", google-beta: ">= 5.38, < 7"}
