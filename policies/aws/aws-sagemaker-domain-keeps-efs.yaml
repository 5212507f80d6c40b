id: aws-sagemaker-domain-keeps-efs
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: A SageMaker domain leaves a file system that blocks its subnets and VPC

match:
  type: aws_sagemaker_domain
  where: args.retention_policy.home_efs_file_system != 'Delete'
let:
  network: own_network([args.subnet_ids, args.vpc_id], ['aws_subnet', 'aws_vpc'])[?!meant_to_stay(@)]
when: network
unless: meant_to_stay(@)
cause: args.retention_policy.home_efs_file_system
label: retains its home file system
message: >-
  The home file system of {{ resource }} outlives it. Its mount targets and security groups keep {{ network }} from
  being deleted.
related:
  network: cannot be deleted
fix:
  description: >-
    Set home_efs_file_system = "Delete" in retention_policy before the domain is created, as a later change replaces it.
    That deletes the home directories of all users. To keep them, write "Retain" and move the network to another
    configuration.
variants:
  - unless: overlooked(@, args.retention_policy.home_efs_file_system)
    severity: note
  - severity: warning

why: |
  SageMaker creates an EFS file system for each domain, with mount targets in its subnets, and retains it by default.
remedy: |
  Create the domain with `retention_policy { home_efs_file_system = "Delete" }`. A later change replaces the domain, and
  leaves its old file system, which has to be deleted by hand. Whether the security groups go too is unverified. Writing
  `"Retain"` makes this a note.
errors:
  - 'deleting (EC2 )?(Subnet|Security Group|VPC)\b.*DependencyViolation'
  - 'aws_(subnet|security_group|vpc)\.\S+: Still destroying'
recovery: >-
  Delete the mount targets of the domain's EFS file system, and the security groups that SageMaker made for them. Then
  destroy again. The file system and its data stay until you delete them.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20986
  - https://github.com/hashicorp/terraform-provider-aws/issues/17349
  - https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1085

tests:
  - name: retained-on-purpose-or-elsewhere
    expect: {aws_sagemaker_domain.retained: note}
    hcl: |
      variable "vpc_id" {}
      resource "aws_vpc" "ml" {}
      resource "aws_sagemaker_domain" "elsewhere" { vpc_id = var.vpc_id }
      resource "aws_sagemaker_domain" "retained" {
        vpc_id = aws_vpc.ml.id
        retention_policy { home_efs_file_system = "Retain" }
      }
  - name: default-retention
    expect: {aws_sagemaker_domain.studio: warning}
    hcl: |
      variable "vpc_id" { type = string }
      variable "role_arn" { type = string }

      resource "aws_subnet" "ml" {
        vpc_id     = var.vpc_id
        cidr_block = "10.0.8.0/24"
      }

      resource "aws_sagemaker_domain" "studio" {
        domain_name = "studio"
        auth_mode   = "IAM"
        vpc_id      = var.vpc_id
        subnet_ids  = [aws_subnet.ml.id]
        default_user_settings { execution_role = var.role_arn }
      }
  - name: deleted-with-domain
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "role_arn" { type = string }

      resource "aws_subnet" "ml" {
        vpc_id     = var.vpc_id
        cidr_block = "10.0.8.0/24"
      }

      resource "aws_sagemaker_domain" "studio" {
        domain_name = "studio"
        auth_mode   = "IAM"
        vpc_id      = var.vpc_id
        subnet_ids  = [aws_subnet.ml.id]
        default_user_settings { execution_role = var.role_arn }
        retention_policy { home_efs_file_system = "Delete" }
      }
