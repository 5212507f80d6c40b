roles:
  google-protected-by-default:
    summary: A Google resource whose deletion protection is on when nothing sets it, in the provider version that is used
    members:
      - {type: "google_*", table: guards, where: "row.by_default && version_newest(provider.version, row.by_default)"}

  google-without-deletion-policy:
    summary: A Google resource that has no deletion_policy, and so ignores that of its provider block
    members:
      - {table: without-deletion-policy}

facts:
  google_deletion_policy:
    summary: The deletion_policy that a Google resource has or takes from its provider block. Null leaves the type's default
    cases:
      - {role: google-without-deletion-policy, value: "`null`"}
      - type: "google_*"
        value: if(is_set(args.deletion_policy), args.deletion_policy, provider.args.deletion_policy)

functions:
  google_abandons:
    summary: Whether destroy only drops a Google resource from the state
    parameters: [holder]
    value: >-
      holder.facts.google_deletion_policy == 'ABANDON'
      || (holder.type == 'google_firestore_database' && !is_set(holder.facts.google_deletion_policy))

  google_policy_defaults_to:
    summary: Whether the author wrote no deletion_policy, so that the given default of a type or registry module holds
    parameters: [holder, default]
    value: >-
      !is_set(holder.facts.google_deletion_policy)
      || (holder.facts.google_deletion_policy == default && !written(holder.facts.google_deletion_policy))

  google_stays:
    summary: Whether the author has said, to Terraform or to the provider, that a Google resource outlives a destroy
    parameters: [holder]
    value: meant_to_stay(holder) || contains(['ABANDON', 'PREVENT'], holder.facts.google_deletion_policy)

  in_own_google_project:
    summary: Whether a resource is in a project that the same stack creates, and so goes with it
    parameters: [holder]
    value:
      exists:
        type: google_project
        where: >-
          refers_to(not_null(holder.args.project, holder.provider.args.project), @)
          || same(not_null(holder.args.project, holder.provider.args.project), args.project_id)
