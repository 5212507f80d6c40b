roles:
  only-in-the-state:
    summary: Makes nothing that a destroy could run into, so a report does not name its provider as one that no rule knows
    members:
      - type: [archive_*, cloudinit_*, local_*, null_*, random_*, template_*, terraform_*, time_*, tls_*]
  utility:
    summary: A resource that exists only in the state or on the machine that runs Terraform
    members:
      - type: [terraform_data, null_resource, "random_*", "time_*", "local_*", "tls_*"]

  infrastructure:
    summary: A managed resource that is no utility, or a module whose contents cannot be seen
    members:
      - where: "!has_role(@, 'utility')"
      - block: unread

  barrier:
    summary: Holds up the destroy for a while, so that clean-up in the background can finish
    members:
      - {type: time_sleep, where: is_set(args.destroy_duration)}
      - where: destroy_provisioners

  protected:
    summary: Has prevent_destroy
    members:
      - where: lifecycle.prevent_destroy

facts:
  own_name:
    summary: The name by which a command line tool would address the resource
    cases:
      - value: not_null(args.name, args.bucket, args.function_name, args.identifier, args.cluster_identifier)

  deferred:
    summary: Whether a data source, or those in a module call, is read only once changes to a managed resource are applied
    cases:
      - block: data
        value: >-
          references[?!matches(@, '^(data|var|local|module|each|count|path|terraform|tofu|ephemeral)\b')]
          || waits_for_managed(@)
      - {block: module, value: waits_for_managed(@)}

functions:
  runs:
    summary: Whether a hook of the block has a command whose known text matches a regular expression
    parameters: [holder, pattern]
    value: holder.destroy_provisioners[?matches(text(command), pattern)]

  meant_to_stay:
    summary: Whether the author has said that the block outlives a destroy
    parameters: [holder]
    value: holder.kept || holder.lifecycle.prevent_destroy

  plan_deletes:
    summary: Whether a plan deletes the block, for good or to replace it
    parameters: [target]
    value: target.action == 'delete' || target.action == 'replace'

  refusal_chosen:
    summary: Whether the author wrote out the value that makes a delete fail, and no plan runs into it
    parameters: [target, flag]
    value: written(flag) && !plan_deletes(target)

  within_reach:
    summary: Whether the user can set a value. A block that is known only from a plan has no line, but is theirs
    parameters: [target, value]
    value: "!(target.module.remote) || settable(value)"

  overlooked:
    summary: Whether the user could set a flag on which a delete depends and has not, or a plan runs into it
    parameters: [target, flag]
    value: plan_deletes(target) || within_reach(target, flag) && !written(flag)

  generated:
    summary: Whether a value changes each time the stack is built
    parameters: [value]
    value: derives_from(value, ['random_*', 'time_*', 'uuid()', 'timestamp()', 'plantimestamp()'])

  made_unique:
    final: true
    summary: Whether a name is generated, or takes a suffix from a variable that each installation has to set
    parameters: [value]
    value: generated(value) || derives_from(value, ['var.*suffix*', 'var.*postfix*', 'var.*unique*', 'var.*random*', 'var.*uid'])

  barrier_between:
    summary: Whether a delay or a hook comes after one block is deleted and before another is
    parameters: [first, later]
    value:
      any:
        - later.destroy_provisioners && destroyed_before(first, later)
        - exists: {role: barrier, destroyed_after: first, destroyed_before: later}

  waits_for_managed:
    summary: Whether the depends_on of a block, or of a call around it, names a managed resource or a module
    parameters: [holder]
    value: holder.depends_on[?!matches(@, '^(data|var|local)\.')] || holder.module.call.facts.deferred

  arguments_at:
    final: true
    summary: The values of some arguments of a block, by their dotted paths
    parameters: [holder, paths]
    value: map(&get(holder.args, @), paths)

  guards_of:
    final: true
    summary: The rows of `guards` for a block, without those that its other arguments get round
    parameters: [holder]
    value: rows('guards', holder)[?!(unless && get(holder.args, unless))]

  guard_switch:
    final: true
    summary: The value of the argument in a row of `guards`. Of several nested blocks, one that refuses decides
    parameters: [holder, guard]
    value: >-
      not_null(map(&get(@, capture(guard.argument, '\.(.+)')), to_array(get(holder.args, capture(guard.argument, '^(\w+)\.'))))
      [?certainly(@ == guard.refuses)] | [0], get(holder.args, guard.argument))

  first_guard:
    final: true
    summary: The row of `guards` that refuses a block's delete, or else the first that could
    parameters: [holder]
    value: not_null(guards_of(holder)[?certainly(guard_switch(holder, @) == refuses)] | [0], guards_of(holder)[0])
