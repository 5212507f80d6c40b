# What replaces a resource that holds a provisioner, and what such resources are to each other.

facts:
  restless_triggers:
    summary: The triggers of a null_resource or terraform_data that change on every run, and are not ignored
    cases:
      - {type: null_resource, value: "restless_parts(@, 'triggers')"}
      - {type: terraform_data, value: "restless_parts(@, 'triggers_replace')"}

  task:
    summary: The name of a resource that runs a script, without the verb that says which way it goes
    cases:
      - type: [null_resource, terraform_data]
        value: >-
          capture(name, '^(?:(?:set|setup|create|add|install|register|delete|destroy|remove|uninstall|deregister|cleanup)[_-])?(.+?)s?(?:[_-](?:setup|create|install|delete|destroy|uninstall|cleanup))?$')

  looked_up_name:
    summary: The name by which a data source finds a resource of its type
    cases:
      - block: [resource, data]
        value: >-
          not_null(args.name, args.bucket, args.function_name, args.identifier, args.db_instance_identifier, args.cluster_identifier,
          args.metadata.name, args.dataset_id, args.secret_id, args.filename, args.display_name)

functions:
  hook_text:
    final: true
    summary: The known text of a provisioner's command, environment and working directory
    parameters: [hook]
    value: >-
      [hook.command, hook.args.working_dir, map(&concat(key, '=', text(value)), entries(hook.args.environment))][]
      | [?certainly(known(text(@)))] | join(' ', map(&text(@), @))

  restless:
    summary: Whether a value is new on every run
    parameters: [value]
    value: derives_from(value, ['timestamp()', 'plantimestamp()', 'uuid()', 'bcrypt()'])

  ignores:
    summary: Whether ignore_changes covers an argument, or a key of one
    parameters: [holder, path]
    value: holder.lifecycle.ignore_changes[?contains(['all', '*', path], @)]

  restless_parts:
    summary: The parts of an argument that are new on every run, and that ignore_changes does not cover
    parameters: [holder, argument]
    value: >-
      [get(holder.args, argument)][?!ignores(holder, argument)]
      | map(&if(certainly(keys(@)), entries(@), [{key: '', value: @}]), @)[]
      | [?restless(value) && !ignores(holder, concat(argument, '.', key))
      && !ignores(holder, concat(argument, '["', key, '"]'))].value

  harmless:
    summary: Whether a hook runs nothing but rm, echo or true, on the machine that runs Terraform
    parameters: [hook]
    value: >-
      hook.type == 'local-exec' && matches(text(hook.command),
      '\A(?:[\s;]|&&|\|\||#.*+|(?:rm|echo|true)\b(?:"[^"]*+"|\x27[^\x27]*+\x27|>&|&>|[^;&|\n"\x27])*+)*+\Z')
