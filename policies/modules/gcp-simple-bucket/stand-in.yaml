source: terraform-google-modules/cloud-storage/google//modules/simple_bucket
repository: github.com/terraform-google-modules/terraform-google-cloud-storage
versions:
  - range: ">= 12.0.0, < 13.0.0"
    files: [main.tf]
    providers: {google: ">= 6.37.0, < 8"}
  - range: ">= 11.1.0, < 12.0.0"
    files: [main.tf]
    providers: {google: ">= 6.9.0, < 8"}
  - range: ">= 8.0.0, < 11.1.0"
    files: [main.tf, before-11.1_override.tf]
    providers: {google: ">= 5.43.0, < 7"}
