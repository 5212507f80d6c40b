id: destroy-guard-does-not-cover
kind: loss
severity: warning
summary: A hook that is meant to stop the destroy holds back only part of it

match:
  where: destroy_provisioners
let:
  # Words that say "stop", but not where they are part of a command that lifts a protection.
  stop_words: >-
    '(?i)guard(?!duty)|abort|refus|prevent|quitting|(?<![\w-])(?!--|set-|update-|modify-)[\w-]*(?<!un)protect'
  guards: >-
    destroy_provisioners[?on_failure == 'fail' && matches(text(command), '\bexit\s+0*[1-9]')
    && (matches(resource.name, stop_words) || matches(text(command), stop_words))]
collect:
  uncovered:
    role: infrastructure
    where:
      - "@ != resource && in_module(@, resource.module.address)"
      # Only a reference to the whole call covers what cannot be seen in a module.
      - "!destroyed_before(resource, @) || block == 'unread' && !certainly(destroyed_before(resource, @))"
when:
  - guards
  - uncovered
cause: "not_null(depends_on[0], @)"
label: does not lead to everything that the guard is meant to hold
message: >-
  When the guard in {{ resource }} fails, the destroy carries on and deletes whatever the guard does not depend on:
  {{ uncovered }}.
related:
  uncovered: deleted even though the guard fails
order: {then: uncovered}
fix:
  description: "{{ order_before(resource, uncovered) }}. To stop a destroy before it deletes anything, use prevent_destroy."
  safety: safe

why: |
  A failed destroy-time provisioner keeps only its own resource and what that depends on. With
  `depends_on = [module.eks.cluster_endpoint]`, only what feeds that one output survives, and the nodes are deleted.

  A guard is a hook with a literal `exit` above 0, whose resource name or command says guard, abort, refuse, prevent,
  protect or quitting.
remedy: |
  Name whole modules, and the last resource of each chain, in the guard's `depends_on`. An edge added to an existing
  guard counts at the next destroy without an apply, unless `-refresh=false` is used.
recovery: |
  What the guard did not cover is gone. Apply to create it again, and restore its data from backups.
evidence: reproduced

tests:
  - name: registry-module-named-as-a-whole
    expect: clean
    hcl: |
      module "db" { source = "example/db/aws" }
      resource "terraform_data" "guard" {
        depends_on = [module.db]
        provisioner "local-exec" {
          when    = destroy
          command = "exit 1"
        }
      }
  - name: registry-module-named-by-an-output
    expect: {terraform_data.guard: warning}
    hcl: |
      module "db" { source = "example/db/aws" }
      resource "terraform_data" "guard" {
        depends_on = [module.db.endpoint]
        provisioner "local-exec" {
          when    = destroy
          command = "exit 1"
        }
      }
  - name: lifts-a-protection-and-reports-its-own-failure
    expect: clean
    hcl: |
      resource "aws_sqs_queue" "jobs" {}
      resource "terraform_data" "unprotect" {
        provisioner "local-exec" {
          when    = destroy
          command = "aws autoscaling set-instance-protection --no-protected-from-scale-in || exit 1"
        }
      }
  - name: depends-on-one-output
    expect: {null_resource.destroy_guard: warning}
    files:
      main.tf: |
        module "eks" {
          source = "./modules/eks"
        }

        resource "null_resource" "destroy_guard" {
          depends_on = [module.eks.endpoint]

          provisioner "local-exec" {
            when    = destroy
            command = "if kubectl get svc -A | grep -q LoadBalancer; then echo 'aborting: load balancers exist'; exit 1; fi"
          }
        }
      modules/eks/main.tf: |
        resource "aws_eks_cluster" "this" {
          name     = "demo"
          role_arn = "arn:aws:iam::111111111111:role/cluster"
          vpc_config {
            subnet_ids = ["subnet-0a", "subnet-0b"]
          }
        }

        resource "aws_eks_addon" "dns" {
          cluster_name = aws_eks_cluster.this.name
          addon_name   = "coredns"
        }

        output "endpoint" {
          value = aws_eks_cluster.this.endpoint
        }
  - name: depends-on-whole-module
    expect: clean
    files:
      main.tf: |
        module "eks" {
          source = "./modules/eks"
        }

        resource "null_resource" "destroy_guard" {
          depends_on = [module.eks]

          provisioner "local-exec" {
            when    = destroy
            command = "if kubectl get svc -A | grep -q LoadBalancer; then echo 'aborting: load balancers exist'; exit 1; fi"
          }
        }
      modules/eks/main.tf: |
        resource "aws_eks_cluster" "this" {
          name     = "demo"
          role_arn = "arn:aws:iam::111111111111:role/cluster"
          vpc_config {
            subnet_ids = ["subnet-0a", "subnet-0b"]
          }
        }

        resource "aws_eks_addon" "dns" {
          cluster_name = aws_eks_cluster.this.name
          addon_name   = "coredns"
        }

        output "endpoint" {
          value = aws_eks_cluster.this.endpoint
        }
  - name: clean-up-that-reports-its-own-failure
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "logs" {
        bucket = "demo-logs"
      }

      resource "aws_sqs_queue" "jobs" {
        name = "jobs"
      }

      resource "terraform_data" "empty_logs" {
        input = aws_s3_bucket.logs.id

        provisioner "local-exec" {
          when    = destroy
          command = "aws s3 rm --recursive s3://${self.input} || { echo 'could not empty the bucket'; exit 1; }"
        }
      }
  - name: guard-waits-on-one-output
    expect: {null_resource.teardown_check: warning}
    hcl: |
      module "eks" {
        source       = "terraform-aws-modules/eks/aws"
        version      = "6.0.2"
        cluster_name = "preview"
      }

      resource "null_resource" "teardown_check" {
        depends_on = [module.eks.cluster_endpoint]

        provisioner "local-exec" {
          when        = "destroy"
          interpreter = ["bash", "-c"]
          command     = <<EOF
      if kubectl --kubeconfig <(echo "${module.eks.kubeconfig}") get services -A | grep -q LoadBalancer; then
        echo "load balancers are still up, quitting"; exit 1
      fi
      EOF
        }
      }
  - name: protection-in-the-command
    expect: null_resource.check
    hcl: |
      resource "aws_sqs_queue" "q" {}
      resource "null_resource" "check" {
        provisioner "local-exec" {
          when = destroy
          command = "echo deletion-protection is on; exit 1"
        }
      }
