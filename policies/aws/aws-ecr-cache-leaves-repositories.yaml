id: aws-ecr-cache-leaves-repositories
kind: leak
severity: note
summary: Repositories that a pull-through cache creates outlive the stack

match:
  type: aws_ecr_pull_through_cache_rule
unless:
  - meant_to_stay(@)
  - exists: {role: barrier, where: "runs(@, 'delete-repository')"}
  - exists:
      type: aws_ecr_repository
      where: possibly(starts_with(args.name, concat(resource.args.ecr_repository_prefix, '/')))
cause: args.ecr_repository_prefix
label: ECR creates repositories under this prefix
message: >-
  ECR creates a repository for each image that is pulled through {{ resource }}. Destroy deletes only the rule, and the
  repositories stay and are billed.
fix: Declare the repositories with aws_ecr_repository, or add a destroy hook that deletes all under the prefix.

why: |
  The first pull of an image creates its repository, outside Terraform. Deleting the rule has no effect on repositories
  or their images.
remedy: |
  Declare the repositories that you expect, with `force_delete = true`. Otherwise list and delete them in a destroy hook.
evidence: reports
sources:
  - https://github.com/dominodatalab/terraform-aws-eks/commit/2254506be056a08ea0a47947f4a9b14f05d225e3

tests:
  - name: rule-alone
    expect: {aws_ecr_pull_through_cache_rule.quay: note}
    hcl: resource "aws_ecr_pull_through_cache_rule" "quay" { ecr_repository_prefix = "quay" }
  - name: repositories-declared
    expect: clean
    hcl: |
      resource "aws_ecr_pull_through_cache_rule" "quay" { ecr_repository_prefix = "quay" }
      resource "aws_ecr_repository" "etcd" { name = "quay/coreos/etcd" }
  - name: swept-by-a-hook
    expect: clean
    hcl: |
      resource "aws_ecr_pull_through_cache_rule" "quay" {
        ecr_repository_prefix = "quay"
        provisioner "local-exec" {
          when    = destroy
          command = "aws ecr delete-repository --force --repository-name quay/coreos/etcd"
        }
      }
