id: aws-iam-user-has-unmanaged-credentials
kind: blocker
severity: note
nature: accident
summary: Credentials that were made outside Terraform keep an IAM user from being deleted
deleted: warning

match:
  type: aws_iam_user
  where: "!(args.force_destroy)"
collect:
  credentials:
    type: [aws_iam_access_key, aws_iam_user_login_profile]
    where: refers_to(args.user, resource) || same(args.user, resource.args.name)
when: credentials[?type == 'aws_iam_user_login_profile'] || !credentials
unless: meant_to_stay(@) || lasts(@)
cause: args.force_destroy
label: keeps credentials that Terraform does not know
message: If {{ resource }} has an access key, a password or an MFA device that was made by hand, destroy fails with DeleteConflict.
fix:
  description: Set force_destroy = true, which revokes the user's credentials with it.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}

why: |
  IAM deletes only a user without credentials. A person who can sign in will add MFA or keys, and a user without a
  managed key gets one from somewhere else.
remedy: |
  Apply `force_destroy = true` before the destroy.
errors: 'deleting IAM User.*DeleteConflict'
recovery: >-
  Delete the user's access keys, password, MFA devices and policies, or set `force_destroy = true` and apply that with
  `-target` on the user. Then destroy again.
evidence: reports
sources:
  - https://github.com/LBHackney-IT/Data-Platform/pull/395

tests:
  - name: person-with-a-managed-key
    expect: aws_iam_user.person
    hcl: |
      resource "aws_iam_user" "person" { name = "person" }
      resource "aws_iam_access_key" "person" { user = "person" }
      resource "aws_iam_user_login_profile" "person" { user = aws_iam_user.person.id }
  - name: keys-made-by-hand
    expect: {aws_iam_user.deploy: note}
    hcl: |
      resource "aws_iam_user" "deploy" {
        name = "deploy"
      }
  - name: managed-key
    expect: clean
    hcl: |
      resource "aws_iam_user" "deploy" {
        name = "deploy"
      }

      resource "aws_iam_access_key" "deploy" {
        user = aws_iam_user.deploy.name
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "aws_iam_user" "deploy" {
        name          = "deploy"
        force_destroy = true
      }
