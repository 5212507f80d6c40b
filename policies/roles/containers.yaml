# What the tables of arguments that govern a delete share, and what fills a container at run time.

roles:
  filler:
    summary: Can put something that Terraform does not track into another resource, and so keep that from being deleted
    members:
      - {table: fillers}
      - type: [aws_iam_policy, aws_iam_role, aws_iam_role_policy, aws_iam_user_policy, null_resource, terraform_data]

facts:
  fills:
    summary: What a filler leaves behind, as {row, targets}. The row has the columns of `fillers`
    cases:
      - type: [aws_iam_policy, aws_iam_role, aws_iam_role_policy, aws_iam_user_policy]
        value: >-
          [{row: `{"container": "aws_s3_bucket", "leaves": "the objects that it allows to be written", "sometimes": true}`,
            targets: covering(facts.iam_statements[?effect != 'Deny'], 's3:putobject')[*].resources},
           {row: `{"container": "aws_iam_user", "leaves": "the policies that it allows to be attached", "sometimes": true}`,
            targets: covering(facts.iam_statements[?effect != 'Deny'], 'iam:attachuserpolicy')[*].resources}]
      # The secret that tells Hetzner's cloud controller its network.
      - type: [null_resource, terraform_data]
        value: >-
          [{row: `{"container": "hcloud_network", "leaves": "the load balancers of the cloud controller"}`,
            targets: provisioners[*].[command, args.inline][][] | [?certainly(matches(@, 'secret generic hcloud '))]}]
      - {role: filler, value: fillings(@)}

functions:
  each_at:
    final: true
    summary: An argument's value in each nested block on its dotted path, with a null where it is not set
    parameters: [holder, path]
    value: >-
      if(contains(path, '.'),
      map(&get(@, split(path, '.')[-1]), gather(holder.args, join('.', split(path, '.')[:-1]))[]),
      [get(holder.args, path)])

  row_applies:
    final: true
    summary: Whether a block meets the columns `when`, `matches` and `unless` of a row
    parameters: [holder, entry]
    value: >-
      (!(entry.when) || each_at(holder, entry.when)[] | [?if(entry.matches, certainly(matches(to_string(@), entry.matches))
      || certainly(matches(@, entry.matches)), is_set(@) && possibly(@ != `false`))])
      && !(entry.unless && get(holder.args, entry.unless))

  switch_of:
    final: true
    summary: The value of a row's `argument`, or of its `feature` in the provider block
    parameters: [holder, entry]
    value: if(entry.feature, get(holder.provider.args.features, entry.feature), get(holder.args, entry.argument))

  can_set:
    final: true
    summary: Whether a fix can give a row's `argument` its plain value `allows`, at the top of a block, without replacing that
    parameters: [holder, entry]
    value: >-
      entry.argument && !contains(entry.argument, '.') && type(entry.allows) != 'array'
      && !(rows('replacement', holder)[?@.argument == entry.argument])

  reached:
    final: true
    summary: The value of a row's `by`, or that of `through` in the resources which it refers to
    parameters: [holder, entry]
    value: >-
      if(entry.through, map(&each_at(@, entry.through), referents(each_at(holder, entry.by))), each_at(holder, entry.by))

  fillings:
    final: true
    summary: The fact `fills`, from a block's rows in `fillers`
    parameters: [holder]
    value: >-
      rows('fillers', holder)[?row_applies(holder, @) && !(@.argument && get(holder.args, @.argument) == @.allows)]
      | [*].{row: @, targets: reached(holder, @)}

  left_in:
    final: true
    summary: The rows of `fillers` by which one block leaves something in another
    parameters: [writer, holder]
    value: >-
      writer.facts.fills[?@.row.container == holder.type
      && (refers_to(targets, holder) || same(targets[][], holder.facts.own_name))].row

  cleared_by_hook:
    final: true
    summary: Whether a hook that removes something runs before a block is deleted, or names it
    parameters: [target]
    value:
      exists:
        role: barrier
        where:
          - runs(@, '(?i)delet|remov|\brm\b|empty|purge|clean|drop|detach|destroy|sweep|reassign')
          - >-
            @ == target || destroyed_before(@, target)
            || destroy_provisioners[?known(target.facts.own_name)
            && certainly(contains(map(&capture(@, '(\S+)'), split(text(command), ' ')), target.facts.own_name))]
