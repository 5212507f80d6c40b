source: terraform-aws-modules/s3-bucket/aws
repository: github.com/terraform-aws-modules/terraform-aws-s3-bucket
versions:
  - range: ">= 5.0.0, < 6.0.0"
    files: [main.tf, outputs.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 4.0.0, < 5.0.0"
    files: [main.tf, outputs.tf]
    providers: {aws: ">= 5.27"}
  - range: ">= 3.1.0, < 4.0.0"
    files: [main.tf, outputs.tf]
    providers: {aws: ">= 4.5"}
  - range: ">= 3.0.0, < 3.1.0"
    files: [main.tf, before-3.1_override.tf, outputs.tf]
    providers: {aws: ">= 3.75"}
  - range: ">= 2.14.1, < 3.0.0"
    files: [main.tf, before-3.1_override.tf, outputs.tf]
    providers: {aws: "~> 3.69"}
  - range: ">= 2.0.0, < 2.14.1"
    files: [main.tf, before-3.1_override.tf, outputs.tf]
    providers: {aws: ">= 3.28"}
  - range: ">= 0.1.0, < 2.0.0"
    files: [main.tf, before-3.1_override.tf, before-2.tf]
