id: gcp-workload-identity-pool-id-reserved
kind: leak
severity: note
nature: accident
summary: A deleted identity pool keeps its id for 30 days

match:
  where: "!google_stays(@) && !in_own_google_project(@)"
unless: made_unique(identifier)
cause: identifier
label: this id stays taken
message: >-
  {{ resource }} is only soft-deleted. For about 30 days, the next apply fails with "Requested entity already exists".
fix: Add a random_id suffix to the id, or keep the pool in a longer-lived state.
variants:
  - let: {identifier: args.workload_identity_pool_id}
    match: {type: google_iam_workload_identity_pool}
  - let: {identifier: args.workforce_pool_id}
    match: {type: google_iam_workforce_pool}
  - let: {identifier: args.workload_identity_pool_provider_id}
    match: {type: google_iam_workload_identity_pool_provider}
    unless:
      - exists:
          type: google_iam_workload_identity_pool
          where: >-
            refers_to(resource.args.workload_identity_pool_id, @)
            || same(resource.args.workload_identity_pool_id, args.workload_identity_pool_id)

why: The provider treats a soft-deleted pool or pool provider as gone, and does not undelete it when it is created again.
remedy: |
  Give a disposable stack's pool a `random_id` suffix; the id is part of principal names and CI settings, which must follow.
  After a destroy, undelete the pool and import it.
errors: 'WorkloadIdentityPool.*Requested entity already exists'
recovery: >-
  Bring the pool back with `gcloud iam workload-identity-pools undelete`, and its providers likewise. Import them, and
  apply again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/iambeta/resource_iam_workload_identity_pool.go
  - https://github.com/hashicorp/terraform-provider-google/issues/14191

tests:
  - name: providers-count-only-in-a-foreign-pool
    expect:
      - google_iam_workforce_pool.staff
      - google_iam_workload_identity_pool.own
      - google_iam_workload_identity_pool_provider.foreign
    hcl: |
      resource "google_iam_workforce_pool" "staff" { workforce_pool_id = "staff" }
      resource "google_iam_workload_identity_pool" "own" { workload_identity_pool_id = "own" }
      resource "google_iam_workload_identity_pool_provider" "own" {
        workload_identity_pool_id          = google_iam_workload_identity_pool.own.workload_identity_pool_id
        workload_identity_pool_provider_id = "github"
      }
      resource "google_iam_workload_identity_pool_provider" "foreign" {
        workload_identity_pool_id          = "shared"
        workload_identity_pool_provider_id = "github"
      }
  - name: fixed-id
    expect: {google_iam_workload_identity_pool.ci: note}
    hcl: |
      resource "google_iam_workload_identity_pool" "ci" {
        workload_identity_pool_id = "ci-pool"
      }
  - name: random-suffix
    expect: clean
    hcl: |
      resource "random_id" "suffix" {
        byte_length = 3
      }

      resource "google_iam_workload_identity_pool" "ci" {
        workload_identity_pool_id = "ci-${random_id.suffix.hex}"
      }
