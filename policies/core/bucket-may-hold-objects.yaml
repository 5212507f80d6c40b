id: bucket-may-hold-objects
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: A DigitalOcean, Scaleway or OpenStack bucket that holds any object cannot be destroyed
deleted: warning

match:
  type: [digitalocean_spaces_bucket, openstack_objectstorage_container_v1, scaleway_object_bucket]
  where: "!(args.force_destroy) && refusal_is_news(@, args.force_destroy)"
unless:
  - meant_to_stay(@)
  - emptied_by_hook(@)
  - exists:
      type: [digitalocean_spaces_bucket_object, openstack_objectstorage_object_v1, scaleway_object]
      where: refers_to([args.bucket, args.container_name], resource)
cause: args.force_destroy
label: not emptied at destroy
message: If anything has been stored in {{ resource }}, destroy fails, because only an empty bucket is deleted.
fix:
  description: >-
    For disposable data set force_destroy = true, which deletes every object for good. Otherwise
    {{ 'list the bucket under keep' if stack.ephemeral else 'write force_destroy = false' }}.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}

why: |
  These providers empty a bucket only with `force_destroy`, and Terraform removes only the objects that it manages.
remedy: |
  Decide, and write it down: `force_destroy = true`, applied before the destroy, or `force_destroy = false`.
errors:
  - 'BucketNotEmpty'
recovery: |
  Delete its objects and their old versions, and run the destroy again. Or set force_destroy = true and apply that with -target
  first, as the delete reads it from the state.
evidence: reports
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/105bf92822891174839eb8babea7f4a316534797/docs/resources/spaces_bucket.md
  - https://github.com/scaleway/terraform-provider-scaleway/blob/003e4051757646276d0165aeb9d5f8de51b1e7be/docs/resources/object_bucket.md
  - https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/1020e2f9fc1af99c63cd85b6baba4e5ede188ecd/docs/resources/objectstorage_container_v1.md

tests:
  - name: undecided
    expect: {digitalocean_spaces_bucket.a: note, scaleway_object_bucket.b: note, openstack_objectstorage_container_v1.c: note}
    hcl: |
      resource "digitalocean_spaces_bucket" "a" {}
      resource "scaleway_object_bucket" "b" {}
      resource "openstack_objectstorage_container_v1" "c" {}
  - name: refusal-in-an-ephemeral-stack
    ephemeral: true
    expect: {scaleway_object_bucket.a: warning}
    hcl: resource "scaleway_object_bucket" "a" { force_destroy = false }
  - name: decided-or-filled-by-terraform
    expect: clean
    hcl: |
      resource "digitalocean_spaces_bucket" "scratch" { force_destroy = true }
      resource "digitalocean_spaces_bucket" "records" { force_destroy = false }
      resource "digitalocean_spaces_bucket" "site" {}
      resource "digitalocean_spaces_bucket_object" "index" { bucket = digitalocean_spaces_bucket.site.name }
