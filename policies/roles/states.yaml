# What identifies a state, and what one state tells the policies about others.

facts:
  state_address:
    summary: The state that a backend keeps or a data source reads, as its type and settings, the most particular last
    cases:
      - {block: backend, type: cloud, value: "state_at('remote', args)"}
      - {block: backend, value: "state_at(type, args)"}
      - {block: data, type: terraform_remote_state, value: "state_at(args.backend, args.config)"}
      - {block: data, type: tfe_outputs, value: "['remote', args.organization, args.workspace]"}

  cluster_identity:
    summary: Values of which any one, if another state has it too, shows that both reach the same cluster
    cases:
      - role: in-cluster
        value: >-
          [[not_null(facts.connection.host, facts.connection.context, facts.connection.path, 'the default kubeconfig')],
           referents(facts.connection.host)[?matches(type, 'cluster$')].args.name,
           [facts.chart_values.clusterName]][]

  shared_load_balancers:
    summary: An object that needs a load balancer controller, as {cluster, by_name}
    cases:
      - role: [load-balancer-consumer, load-balancer-service]
        value: "{cluster: facts.cluster_identity, by_name: certainly(has_role(@, 'load-balancer-consumer'))}"

  shared_load_balancer_controllers:
    summary: A load balancer controller, as {cluster, claims_services, swept}
    cases:
      - role: load-balancer-controller
        value: "{cluster: facts.cluster_identity, claims_services: claims_services(@), swept: is_swept(@)}"

functions:
  state_at:
    summary: The address of a state, from the type and the settings of its backend
    parameters: [backend, settings]
    value: >-
      get({
        s3: [backend, settings.bucket, settings.key],
        gcs: [backend, settings.bucket, settings.prefix],
        azurerm: [backend, settings.storage_account_name, settings.container_name, settings.key],
        remote: [backend, settings.organization, settings.workspaces.name],
        local: [backend, not_null(settings.path, 'terraform.tfstate')],
        http: [backend, settings.address],
        consul: [backend, settings.path],
        kubernetes: [backend, settings.namespace, settings.secret_suffix],
        pg: [backend, `null`, settings.schema_name],
        oss: [backend, settings.bucket, concat(not_null(settings.prefix, ''), '/', not_null(settings.key, ''))],
        cos: [backend, settings.bucket, concat(not_null(settings.prefix, ''), '/', not_null(settings.key, ''))],
        oci: [backend, settings.namespace, settings.bucket, settings.key]
      }, backend)

  is_swept:
    summary: Whether a hook deletes the load balancers before a controller goes
    parameters: [controller]
    value:
      possibly:
        - exists: {role: load-balancer-sweeper, destroyed_before: controller}

  served_by:
    summary: The load balancers of one state that the controllers of another have to delete
    parameters: [state, other]
    value: >-
      state.args.shared_load_balancers
      [?same(value.cluster, other.args.shared_load_balancer_controllers[?!(value.swept)].value.cluster[])
      && (value.by_name || other.args.shared_load_balancer_controllers[?value.claims_services])]
