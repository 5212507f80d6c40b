source: terraform-google-modules/sql-db/google//modules/postgresql
repository: github.com/terraform-google-modules/terraform-google-sql-db
versions:
  - range: ">= 27.0.0, < 29.0.0"
    files: [main.tf, postgresql.tf, postgresql_override.tf]
    providers: {google: ">= 7.2, < 8", google-beta: ">= 7.2, < 8"}
  - range: ">= 26.2.0, < 27.0.0"
    files: [main.tf, postgresql.tf, postgresql_override.tf]
    providers: {google: ">= 6.31, < 8", google-beta: ">= 6.31, < 8"}
  - range: ">= 23.0.0, < 26.2.0"
    files: [main.tf, postgresql.tf, postgresql_override.tf]
    providers: {google: ">= 6.1, < 7", google-beta: ">= 6.1, < 7"}
  - range: ">= 22.0.0, < 23.0.0"
    files: [main.tf, postgresql.tf, postgresql_override.tf]
    providers: {google: ">= 5.25, < 7", google-beta: ">= 5.25, < 7"}
