id: state-backend-in-own-state
kind: blocker
severity: error
summary: The configuration manages the backend that holds its own state

match:
  type: [aws_s3_bucket, google_storage_bucket, azurerm_storage_account, aws_dynamodb_table]
let:
  named_in: >-
    get({aws_s3_bucket: ['s3', 'bucket'], aws_dynamodb_table: ['s3', 'dynamodb_table'], google_storage_bucket: ['gcs', 'bucket'],
    azurerm_storage_account: ['azurerm', 'storage_account_name']}, type)
with:
  backend:
    block: backend
    where: type == named_in[0] && same(get(args, named_in[1]), resource.facts.own_name)
when: known(facts.own_name)
unless:
  - meant_to_stay(@)
label: the backend of this very state
message: >-
  Destroy tries to delete {{ resource }}, which holds its own state. That fails because the bucket is not empty, or with
  force_destroy deletes every state in it.
related:
  backend: the backend that names it
fix: >-
  Move it to a bootstrap configuration of its own, or protect it with prevent_destroy. To tear it down on purpose, delete
  the backend block and run `init -migrate-state` first.
variants:
  - when: refusal_chosen(@, args.force_destroy) && !(args.force_destroy) || has_role(@, 'sign-of-staying') && !plan_deletes(@)
    severity: note
    nature: protection
    message: Destroy fails on {{ resource }}, which holds its own state and refuses to be deleted. The rest is gone by then.
  - unless:
      - args.force_destroy || plan_deletes(@)
      - exists: {role: infrastructure, block: [resource, unread], where: "@ != resource && !has_role(@, 'backend-part')"}
    severity: note
    nature: accident
    ephemeral: error
    message: This root holds only its own backend, so a destroy cannot finish once it has come to {{ resource }}.
    fix: Protect it with prevent_destroy. To tear it down on purpose, delete the backend block and run `init -migrate-state` first.
  - match: {type: [aws_s3_bucket, google_storage_bucket]}
  - match: {type: azurerm_storage_account}
    message: >-
      Destroy deletes {{ resource }}, with this state and every other in it, and then fails to save the state.
  - match: {type: aws_dynamodb_table}
    when: lasts(@)
    severity: note # it loses nothing
    message: A destroy would delete {{ resource }}, which holds its own lock, and end in "Error releasing the state lock".
  - match: {type: aws_dynamodb_table}
    message: >-
      Destroy deletes {{ resource }}, which holds its own lock. The run ends in "Error releasing the state lock", and the
      next cannot acquire one.
# Their remedy, force_destroy, would delete the states.
supersedes: [aws-s3-bucket-not-emptied, aws-s3-bucket-may-hold-objects, gcp-storage-bucket-not-emptied]

why: |
  Terraform does not know that a resource is its backend. The lock table goes in the middle of the run. A bucket fails to
  delete because the state is in it, or with `force_destroy` goes together with every state that it stores.
remedy: |
  Keep the backend in a bootstrap configuration of its own, or protect it with `prevent_destroy`. To tear it down on
  purpose, delete the backend block and run `init -migrate-state` first.
errors:
  - 'Error (releasing|acquiring) the state lock.*ResourceNotFoundException'
  - Failed to persist state to backend
  - BucketNotEmpty
recovery: >-
  Do not empty the bucket: it holds the state. Keep `errored.tfstate` if Terraform wrote one, as it is the newest.
  Otherwise remove the backend block and run `terraform init -migrate-state -lock=false`. Finish the destroy from that
  local state.
evidence: reproduced

tests:
  - name: lock-table-beside-a-protected-bucket
    ephemeral: true
    expect: {aws_dynamodb_table.lock: error}
    hcl: |
      terraform {
        backend "s3" {
          bucket = "state"
          dynamodb_table = "lock"
        }
      }
      resource "aws_sqs_queue" "jobs" {}
      resource "aws_dynamodb_table" "lock" { name = "lock" }
      resource "aws_s3_bucket" "state" {
        bucket = "state"
        lifecycle { prevent_destroy = true }
      }
  - name: gcs
    expect: {google_storage_bucket.state: error}
    hcl: |
      terraform {
        backend "gcs" { bucket = "state" }
      }
      resource "google_storage_bucket" "state" { name = "state" }
      resource "aws_s3_bucket" "state" { bucket = "state" }
      resource "google_pubsub_topic" "jobs" {}
  - name: azurerm
    expect: {azurerm_storage_account.state: error}
    hcl: |
      terraform {
        backend "azurerm" { storage_account_name = "state" }
      }
      resource "azurerm_storage_account" "state" { name = "state" }
      resource "azurerm_storage_account" "uploads" { name = "uploads" }
  - name: partial-backend
    expect: clean
    hcl: |
      terraform {
        backend "s3" {}
      }
      resource "aws_s3_bucket" "state" {}
  - name: bootstrap-root
    expect: {aws_s3_bucket.state: note}
    hcl: |
      terraform {
        backend "s3" {
          bucket = "demo-tfstate"
          key    = "platform.tfstate"
          region = "us-east-1"
        }
      }

      resource "aws_s3_bucket" "state" {
        bucket = "demo-tfstate"
      }
  - name: state-lives-elsewhere
    expect: clean
    hcl: |
      terraform {
        backend "s3" {
          bucket = "demo-bootstrap-tfstate"
          key    = "platform.tfstate"
          region = "us-east-1"
        }
      }

      resource "aws_s3_bucket" "state" {
        bucket = "demo-tfstate"
      }
  - name: bootstrap-root-that-would-empty-its-bucket
    expect: {aws_s3_bucket.a: error, aws_dynamodb_table.b: note}
    hcl: |
      terraform {
        backend "s3" {
          bucket         = "acme"
          dynamodb_table = "acme"
        }
      }
      resource "aws_s3_bucket" "a" {
        bucket        = "acme"
        force_destroy = true
      }
      resource "aws_s3_bucket_versioning" "a" { bucket = aws_s3_bucket.a.id }
      resource "aws_dynamodb_table" "b" { name = "acme" }
  - name: refuses-by-choice
    expect: {aws_s3_bucket.state: note}
    hcl: |
      terraform {
        backend "s3" { bucket = "state" }
      }
      resource "aws_s3_bucket" "state" {
        bucket        = "state"
        force_destroy = false
      }
      resource "aws_sqs_queue" "jobs" {}
