# What the rules about a delete that no single flag governs share.

roles:
  serially-deleted:
    summary: Is deleted by an update of its parent, which takes one at a time
    members:
      - {table: serial-deletes, where: "meets_row(@, row)"}

  runs-software:
    summary: Runs a program that can keep a connection open
    members:
      - type:
          - aws_autoscaling_group
          - aws_ecs_service
          - aws_instance
          - azurerm_container_app
          - azurerm_container_group
          - azurerm_linux_virtual_machine
          - azurerm_linux_virtual_machine_scale_set
          - digitalocean_droplet
          - docker_container
          - google_compute_instance
          - google_compute_instance_group_manager
          - google_compute_region_instance_group_manager
          - hcloud_server
          - helm_release
          - kubernetes_deployment
          - kubernetes_deployment_v1
          - oci_core_instance

facts:
  serial_parent:
    summary: The parent that is busy while a resource is deleted
    cases:
      - {table: serial-deletes, value: "get(args, row.parent)"}

functions:
  meets_row:
    final: true
    summary: Whether a block meets a row's `argument`, `pattern` and `unless`
    parameters: [holder, entry]
    value: >-
      (!(entry.argument) || !(entry.pattern) && get(holder.args, entry.argument)
      || entry.pattern && matches(to_string(get(holder.args, entry.argument)), entry.pattern))
      && !(arguments_at(holder, entry.unless)[?@])

  in_versions:
    final: true
    summary: Whether the provider that a block probably gets is in a range, if one is given
    parameters: [holder, range]
    value: >-
      !range || if(stack.legacy, version_possibly(holder.provider.version, range), version_newest(holder.provider.version, range))

  taken_from:
    final: true
    summary: The managed resources of a type that a value is made from, also by way of one of their parts
    parameters: [value, wanted]
    value: >-
      [referents(value), referents(referents(value)[*].facts.configures[].by)][]
      | [?block == 'resource' && type == wanted]

  names_directly:
    final: true
    summary: Whether a block refers to another of its module, or has it in depends_on
    parameters: [holder, target]
    value: >-
      holder.module.address == target.module.address
      && [holder.references, holder.depends_on][][?capture(@, '^(\w+\.[\w-]+)') == concat(target.type, '.', target.name)]

  has_own_hook:
    final: true
    summary: Whether a destroy hook is on a block, on one that is directly tied to it, or in another module that goes first
    parameters: [target]
    value:
      any:
        - target.destroy_provisioners
        - exists:
            type: [null_resource, terraform_data]
            where:
              - destroy_provisioners
              - >-
                names_directly(@, target) || names_directly(target, @)
                || module.address != target.module.address && destroyed_before(@, target)

  goes_with_its_owner:
    final: true
    summary: Whether a value names something that this stack makes, or may make in a module that was not read
    parameters: [value]
    value:
      any:
        - referents(value)[?(block == 'resource' || block == 'unread') && !has_role(@, 'utility')]
        - known(value) && !referents(value) && named_in_stack(value)

  named_in_stack:
    final: true
    summary: Whether a managed resource that holds data has this name
    parameters: [value]
    value:
      exists: {table: holds-data, where: "same(facts.own_name, value)"}
