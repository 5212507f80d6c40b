source: terraform-google-modules/network/google//modules/vpc
repository: github.com/terraform-google-modules/terraform-google-network
versions:
  - range: ">= 12.0.0, < 19.0.0"
    files: [main.tf]
    providers: {google: ">= 6.19, < 8", google-beta: ">= 6.19, < 8"}
  - range: ">= 11.0.0, < 12.0.0"
    files: [main.tf]
    providers: {google: ">= 6.19, < 7", google-beta: ">= 6.19, < 7"}
  - range: ">= 9.2.0, < 11.0.0"
    files: [main.tf]
    providers: {google: ">= 4.64, < 7", google-beta: ">= 4.64, < 7"}
  - range: ">= 9.0.0, < 9.2.0"
    files: [main.tf]
    providers: {google: ">= 4.64, < 6", google-beta: ">= 4.64, < 6"}
