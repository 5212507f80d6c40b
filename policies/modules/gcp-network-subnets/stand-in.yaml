source: terraform-google-modules/network/google//modules/subnets
repository: github.com/terraform-google-modules/terraform-google-network
versions:
  - range: ">= 17.0.0, < 19.0.0"
    files: [main.tf]
    providers: {google: ">= 6.28.0, < 8"}
  - range: ">= 12.0.0, < 17.0.0"
    files: [main.tf]
    providers: {google: ">= 4.25.0, < 8"}
  - range: ">= 9.2.0, < 12.0.0"
    files: [main.tf]
    providers: {google: ">= 4.25.0, < 7"}
  - range: ">= 9.0.0, < 9.2.0"
    files: [main.tf]
    providers: {google: ">= 4.25.0, < 6"}
