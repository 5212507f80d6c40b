# What ties two resources that have no edge: a name, an identity or a parent.

roles:
  gives-access:
    summary: Has a row in `access`
    members:
      - table: access

  goes-last:
    summary: Has a row in `goes-last`
    members:
      - table: goes-last

facts:
  spelt_as:
    summary: The names by which other resources can call it
    cases:
      - {type: azurerm_api_management_named_value, value: "texts(args.display_name)"}
      - {type: aws_iam_service_linked_role, value: "texts(args.aws_service_name)"}
      - {type: aws_cognito_identity_provider, value: "texts(args.provider_name)"}
      - {type: google_project, value: "texts(args.project_id)"}
      - {type: [vault_mount, vault_namespace, vault_auth_backend], value: "texts(not_null(args.path, args.type))"}
      - value: >-
          texts([facts.identifying_name, args.global_cluster_identifier, args.rule_set_name,
          arguments_at(@, [facts.type_noun, concat(facts.type_noun, '_name'), concat(facts.type_noun, '_id')])])

  type_noun:
    summary: The last word of its type
    cases:
      - value: split(trim_suffix(type, '_v1'), '_')[-1]

  access_to:
    summary: The identities and places that its rows in `access` are about
    cases:
      - value: with_names(all_ties(@, rows('access', @)))

  outlasts_in:
    summary: The parents that its rows in `goes-last` name
    cases:
      - value: with_names(all_ties(@, rows('goes-last', @)))

functions:
  values_under:
    final: true
    summary: The texts that some blocks have at some dotted paths of their arguments, as one list
    parameters: [holders, paths]
    value: texts(map(&gather(to_array(holders)[*].args, @), paths))

  ties:
    final: true
    summary: The values of a row's `by`, and of its `via` in what they refer to. Without `by`, its provider's project, or else its kind of access
    parameters: [holder, tie]
    value: >-
      tie.by && values_under(holder, tie.by)
      && found_by(followed(followed(values_under(holder, tie.by), tie.via), tie.via), tie.pattern)
      || !(tie.by) && texts(not_null(holder.args.project, holder.provider.args.project,
         map(&concat('any ', @), not_null(tie.needs, tie.gives, 'parent'))))
      || `[]`

  all_ties:
    final: true
    summary: The same for several rows
    parameters: [holder, tie_rows]
    value: map(&ties(holder, @), tie_rows)[]

  found_by:
    final: true
    summary: What a regular expression finds in some values, or without one, the values
    parameters: [found, pattern]
    value: pattern && captures(found, pattern) || !pattern && found || `[]`

  followed:
    final: true
    summary: Some values, and those at some paths of the blocks that they refer to
    parameters: [found, paths]
    value: "paths && [found, values_under(referents(found), paths)][] || found"

  made_here:
    final: true
    summary: The managed resources behind some values, without those that only generate text
    parameters: [found]
    value: referents(found)[?block == 'resource' && !has_role(@, 'only-in-the-state')]

  with_names:
    final: true
    summary: Some values, and the names of the resources behind them
    parameters: [found]
    value: "texts([found, made_here(found)[*].facts.own_name])"

  tied:
    final: true
    summary: Whether two lists of values have one in common, or mean one resource by a reference or by its name
    parameters: [a, b]
    value: >-
      refers_to(a, made_here(b))
      || same(a[?!made_here(@)], with_names(b)) || same(with_names(a), b[?!made_here(@)])

  fits:
    final: true
    summary: Whether some blocks meet a row's `when`, or one of a list of them
    parameters: [holders, conditions]
    value: "!conditions || any(map(&fits_all(holders, @), conditions))"

  fits_all:
    final: true
    summary: Whether some blocks meet one `when`
    parameters: [holders, conditions]
    value: all(map(&has_value(gather(to_array(holders)[*].args, key), value), entries(conditions)))

  has_value:
    final: true
    summary: Whether one of some values matches a regular expression. `true` asks for any value, and `false` for none
    parameters: [found, wanted]
    value: >-
      type(wanted) == 'boolean' && is_set(found[?is_set(@)]) == wanted
      || type(wanted) == 'string' && any(map(&matches(concat(@), wanted), found))

  can_race:
    final: true
    summary: Whether nothing orders two blocks, the user can order them, and neither is meant to stay
    parameters: [first, later]
    value: >-
      first != later && !destroyed_before(first, later) && !destroyed_before(later, first)
      && !same(first.module.remote, later.module.remote) && !meant_to_stay(first) && !meant_to_stay(later)
      && later.lifecycle.destroy != `false`

  both_go:
    final: true
    summary: Whether a change deletes both blocks or, if it deletes neither, the root may get destroyed
    parameters: [a, b]
    value: plan_deletes(a) == plan_deletes(b) && (plan_deletes(a) || !(stack.lasting))

  possibly_ordered:
    final: true
    summary: Those of some blocks that may have a path to or from a block
    parameters: [holder, others]
    value: others[?possibly(destroyed_before(holder, @) || destroyed_before(@, holder))]

  names_in:
    final: true
    summary: The values of an argument that do not refer to a managed resource of the type that they name
    parameters: [holder, path, named_type]
    value: values_under(holder, path)[?!(referents(@)[?block == 'resource' && glob(trim_suffix(type, '_v1'), named_type)])]

  named_after_type:
    final: true
    summary: Whether a block has another's name in an argument that is called like the rest of that one's type
    parameters: [holder, other]
    value: >-
      holder.type != other.type && same(other.facts.spelt_as, values_under(holder,
      map(&[@, concat(@, '_name'), concat(@, '_id'), concat(@, '_identifier')],
      type_endings(split(holder.type, '_'), split(other.type, '_')))[]))

  type_endings:
    final: true
    summary: What is left of a type after each of its first three words that another type starts with too
    parameters: [own, words]
    value: >-
      [[own[:1], words[:1], words[1:]], [own[:2], words[:2], words[2:]], [own[:3], words[:3], words[3:]]]
      | [?@[0] == @[1] && @[2]] | map(&join('_', @[2]), @)

  lie_apart:
    final: true
    summary: Whether two resources are in different accounts, projects, regions, namespaces or parents
    parameters: [a, b]
    value: >-
      a.provider != b.provider && same(a.provider.source, b.provider.source)
      || any(map(&differ(get(a.args, @), get(b.args, @)), ['project', 'region', 'resource_group_name', 'metadata.namespace']))
      || any(map(&other_parents(made_here(get(a.args, @)), made_here(get(b.args, @))), keys(b.args)[?matches(@, '_(id|name)$')]))

  other_parents:
    final: true
    summary: Whether two lists of blocks have a type in common, but no block
    parameters: [some, others]
    value: same(some[*].type, others[*].type) && !any(map(&contains(others, @), some))

  outlasts:
    final: true
    summary: Whether a block's row in `goes-last` holds, for one of some parents
    parameters: [holder, parents]
    value: rows('goes-last', holder)[?fits(holder, when) && tied(ties(holder, @), parents)]

  gives_access:
    final: true
    summary: Whether a block's rows in `access` give what a row of `needs-access` or `provider-access` asks for
    parameters: [grant, need, wanted]
    value: >-
      rows('access', grant)[?contains(need.needs, gives) && fits(grant, when) && tied(ties(grant, @), wanted)
      && (!(need.matching) || any(map(&matches(@, need.matching), texts([values_under(grant, which), grant.facts.iam_statements[*].actions]))))
      && (!caller || derives_from(values_under(grant, caller), ['data.az*_client_config.*object_id',
          'data.aws_caller_identity.arn', 'data.aws_iam_session_context.issuer_arn']))]
      && !(grant.type == 'google_project_service'
           && (google_abandons(grant) || !not_null(grant.args.disable_on_destroy, version_newest(grant.provider.version, '< 7.0.0')
               || stack.ephemeral && version_possibly(grant.provider.version, '< 7.0.0'))))
