rows:
  github_branch:
    argument: branch
    pattern: ^(main|master)$
    likely: true
    because: &default GitHub keeps a repository's default branch
    remedy: &unmanaged Do not manage the default branch as a github_branch. Let auto_init make it, and rename it with github_branch_default.
    errors: 422 Cannot delete the default branch
    recovery: Drop the branch with `terraform state rm`, and destroy again.
  github_branch_default: {blocks: github_branch, by: branch, because: *default, remedy: *unmanaged}
