# What lets records into a Route 53 zone behind Terraform's back.

roles:
  dns-writer:
    summary: Installs or permits something that writes DNS records
    members:
      - {role: external-dns}
      - {block: module, where: facts.writable_zones}
      - {type: [aws_iam_policy, aws_iam_role, aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy]}
      - {block: data, type: aws_iam_policy_document}

facts:
  writable_zones:
    summary: The values that name the zones which a DNS writer may change
    cases:
      - {type: helm_release, value: "[args.values, args.set, args.set_list, args.set_sensitive]"}
      - block: module
        value: entries(args)[?certainly(contains(key, 'external_dns'))].value
      - block: [resource, data]
        value: covering(facts.iam_statements, 'route53:changeresourcerecordsets')[?certainly(effect != 'Deny')].resources
