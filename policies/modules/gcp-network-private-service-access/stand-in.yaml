source: terraform-google-modules/network/google//modules/private-service-access
repository: github.com/terraform-google-modules/terraform-google-network
versions:
  - range: ">= 18.1.0, < 19.0.0"
    files: [main.tf]
    providers: {google: ">= 6.18, < 8", google-beta: ">= 6.18, < 8"}
