source: terraform-google-modules/kms/google
repository: github.com/terraform-google-modules/terraform-google-kms
versions:
  - range: ">= 4.1.0, < 5.0.0"
    files: [main.tf]
    providers: {google: ">= 5.31.0, < 8"}
  - range: ">= 3.0.0, < 4.1.0"
    files: [main.tf]
    providers: {google: ">= 5.23.0, < 7"}
