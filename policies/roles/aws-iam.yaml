# What IAM policies allow, and who has them.

roles:
  role-policy:
    summary: Gives a policy to an IAM role, and takes it away when it is deleted
    members:
      - type: [aws_iam_role_policy, aws_iam_role_policy_attachment, aws_iam_policy_attachment]

facts:
  granted_to:
    summary: The IAM roles that a resource gives a policy to
    cases:
      - {type: aws_iam_policy_attachment, value: args.roles}
      - {role: role-policy, value: args.role}

  attached_policy:
    summary: The ARN of the policy that a resource attaches, or its end if a data source looks it up by name
    cases:
      - role: role-policy
        where: referents(args.policy_arn)[?block == 'data' && type == 'aws_iam_policy']
        value: referents(args.policy_arn)[?type == 'aws_iam_policy'] | [0] | not_null(args.arn, concat('/', args.name))
      - {role: role-policy, value: args.policy_arn}

  iam_statements:
    summary: The statements that a resource holds or attaches, as {effect, actions, resources}
    cases:
      - block: data
        type: aws_iam_policy_document
        value: >-
          [args.statement[*].{effect: effect, actions: actions, resources: resources},
           map(&statements_in(@), args.source_policy_documents)[]][]
      - type: [aws_iam_policy, aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy]
        value: statements_in(args.policy)
      - type: [aws_iam_role_policy_attachment, aws_iam_policy_attachment]
        value: managed(args.policy_arn, ['aws_iam_policy'])[*].facts.iam_statements[]
      - type: aws_iam_role
        value: >-
          [map(&statements_in(policy), args.inline_policy)[],
           managed(args.managed_policy_arns, ['aws_iam_policy'])[*].facts.iam_statements[]][]

functions:
  statements_in:
    summary: The statements of a policy, given as JSON or as the result of aws_iam_policy_document
    parameters: [document]
    value: >-
      [from_json(document).Statement[*].{effect: Effect, actions: Action, resources: Resource},
       referents(document)[?block == 'data' && type == 'aws_iam_policy_document'].facts.iam_statements[]][]

  covering:
    summary: The statements that name an action, which is given in lower case
    parameters: [statements, wanted]
    value: statements[?glob(wanted, map(&lower(@), actions))]

  may_allow:
    final: true
    summary: Whether a role's policy names an action, or cannot be seen
    parameters: [holder, wanted]
    value: "!certainly(holder.facts.iam_statements) || possibly(covering(holder.facts.iam_statements, wanted)[?effect != 'Deny'])"

  loses_right_first:
    final: true
    summary: Whether a role has policies, and none that may allow an action is left when a block is deleted
    parameters: [iam_role, wanted, target]
    value:
      all:
        - iam_role && !is_set(iam_role.args.managed_policy_arns) && !is_set(iam_role.args.inline_policy)
        - exists: {role: role-policy, where: "granted(@, iam_role)"}
        - none:
            - exists: {role: role-policy, where: "granted(@, iam_role) && may_allow(@, wanted) && !destroyed_before(@, target)"}

  granted:
    final: true
    summary: Whether a resource gives a policy to a role
    parameters: [grant, iam_role]
    value: refers_to(grant.facts.granted_to, iam_role) || same(grant.facts.granted_to, iam_role.args.name)
