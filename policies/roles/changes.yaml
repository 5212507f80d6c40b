# What the comparison of two revisions, and the rules about changes, know of a block.

facts:
  holds_data:
    summary: A plain noun for what the block is, if it holds data or cannot be had back the same
    cases:
      - {block: unread, value: "'module that was not read'"}
      - table: holds-data
        where:
          - "!certainly(arguments_at(@, row.unless)[?is_set(@)])"
          - "!(row.argument) || matches(to_string(get(args, row.argument)), row.pattern)"
        value: row.what

  identifying_name:
    summary: The name by which a resource is the same thing at another address
    cases:
      - {type: [cloudflare_queue, cloudflare_workers_kv_namespace, confluent_kafka_topic], value: "not_null(args.queue_name, args.title, args.topic_name)"}
      - value: >-
          not_null(facts.own_name, args.metadata.name, args.replication_group_id, args.table_id, args.dataset_id,
                   args.repository_id, args.account_id, args.role_id, args.secret_id, args.domain_name, args.family,
                   args.creation_token, args.db_name, args.display_name, args.name_prefix, args.bucket_prefix)

  used_by_name:
    summary: What a resource cannot do without and names in its arguments, each as TYPE/NAME
    cases:
      - {table: used-by-name, value: "map(&concat(row.type, '/', @), to_array(get(args, row.argument))[?is_set(@)])"}

  contained_by_name:
    summary: The same for what holds it
    cases:
      - {table: contents, value: "map(&concat(row.container, '/', @), to_array(get(args, row.by))[?is_set(@)])"}

functions:
  only_an_example:
    final: true
    summary: Whether the root shows or tests a module, and has no state that lasts
    parameters: [root]
    value:
      all:
        - matches(root.path, '(^|/)_?(examples?|tests?|samples?|fixtures?)(/|$)') && !(root.permanent)
        - none: {exists: {block: backend}}
