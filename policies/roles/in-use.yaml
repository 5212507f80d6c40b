# What is deleted while something uses it, and the names that keep a replacement from being made first.

functions:
  gathered_at:
    final: true
    summary: The values of some arguments of a block, by their dotted paths through any number of nested blocks
    parameters: [holder, paths]
    value: map(&gather(holder.args, @), paths)

  goes_first:
    final: true
    summary: Whether a block is deleted before its users are updated. What is removed keeps the order that was applied
    parameters: [target]
    value: "!(target.lifecycle.creates_first) && !(target.action == 'delete' && certainly(target.change.before.lifecycle.creates_first))"

  goes_alone:
    final: true
    summary: Whether an input can take an instance away from a block, or from its module call, and leave its user
    parameters: [target, user]
    value: >-
      [target, target.module.call][?repetition && (@ == target || !in_module(user, address))]
      | [?(repetition.inputs || repeated == 'for_each') && !refers_to(user.repetition.value, target)
      && (!(user.repetition) && (!(user.module.repeated) || in_module(target, user.module.address))
      || user.module.address == module.address && repetition.inputs[?!contains(to_array(user.repetition.inputs), @)]
      && !(user.repetition.inputs[?!starts_with(@, 'var.')]))]

  routinely_in_the_way:
    final: true
    summary: Whether an ordinary edit of the user's own code replaces a block, or takes it from its user
    parameters: [target, user]
    value: "!(target.module.remote) && (rows('refused-in-use', target)[?replaced_by] || goes_alone(target, user))"

  name_row:
    final: true
    summary: The row of `unique-names` for a block that sets such a name, or null
    parameters: [holder]
    value: rows('unique-names', holder)[:1] | [?is_set(get(holder.args, argument))] | [0]

  name_is_kept:
    final: true
    summary: Whether a plan or a change replaces a block with one that has the same unique name, in the same place
    parameters: [target]
    value: >-
      target.action == 'replace' && name_row(target)
      && same(get(target.change.before.args, name_row(target).argument), get(target.change.after.args, name_row(target).argument))
      && !(rows('replacement', target)[?matches(argument, '(^|\.)(project|region|zone|location|namespace|scope|cluster|\w+_id|\w+_name)$')
      && (contains(to_array(target.change.arguments), argument) || is_set(get(target.change.before.args, argument))
      && is_set(get(target.change.after.args, argument))
      && !same(get(target.change.before.args, argument), get(target.change.after.args, argument)))])

roles:
  holds-in-use:
    summary: Keeps another resource in use until an update in place swaps it
    members:
      - {table: in-use}
