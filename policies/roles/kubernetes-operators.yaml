# Custom resources, and what serves them, by API group and the table `operators`.

roles:
  custom-resource:
    summary: Makes an object whose kind a CRD defines
    members:
      - {type: [kubernetes_manifest, kubectl_manifest, kustomization_resource, helm_release], where: facts.custom_resources && !(args.apply_only)}

  kind-server:
    summary: Installs CRDs or the operator that serves them, or by its name may do so
    members:
      - type: &installers [helm_release, aws_eks_addon, azurerm_kubernetes_cluster_extension, flux_bootstrap_git]
        where: facts.served_groups
      - {type: [kubernetes_manifest, kubectl_manifest, kustomization_resource], where: facts.served_groups}

  object-sweeper:
    summary: A hook that deletes Kubernetes objects itself, strips their finalizers, or runs a clean-up script
    members:
      - where: >-
          runs(@, '(?is)kubectl\b.*\b(delete|patch|wait)\b|finalize|\b(helm|flux|istioctl) +(uninstall|delete)|(clean|destroy|delete|teardown|uninstall)[\w-]*\.(sh|py|ps1)')

  network-sweeper:
    summary: A hook that deletes what a cluster makes in its network, or the objects behind that, or runs a clean-up script
    members:
      - where: >-
          runs(@, '(?is)\b(kubectl|argocd)\b.*\bdelete\b|load.?balancer|\belb|security-group|firewall|endpoint-group|forwarding-rule|terminate-instances|/servers|\.(sh|py|ps1)\b')

facts:
  operator_row:
    summary: The row of `operators` for what a resource installs
    cases:
      - type: *installers
        value: product_named(@, not_null(facts.chart, args.addon_name, lower(args.extension_type), type))

  served_groups:
    summary: What a resource defines or serves, as rows of `operators`. A chart without a row is judged by its name
    cases:
      - {type: *installers, where: certainly(facts.operator_row), value: "[facts.operator_row][?groups]"}
      - type: helm_release
        where: known(facts.chart) && !certainly(facts.chart_templates) && facts.chart != 'raw'
        value: >-
          capture(facts.chart, '^(.+?)(?:-(?:k8s|kubernetes))?(?:-(?:operator|controller|crds?))?$')
          | [{groups: [concat(@, '.*'), concat('*.', @, '.*')], kinds: ['*'], finalized: `[]`, guessed: `true`}]
      - type: kubectl_manifest
        where: certainly(referents(referents(args.yaml_body)[?block == 'data'].args.content)[?type == 'flux_install'])
        value: rows('operators', @)
      - type: [kubernetes_manifest, kubectl_manifest, kustomization_resource]
        value: >-
          facts.manifests[?kind == 'CustomResourceDefinition'].{groups: [spec.group], kinds: [spec.names.kind], definitions_only: `true`}

  custom_resources:
    summary: The objects of a resource that are not of Kubernetes' own kinds, as {group, kind, finalizers}
    cases:
      - type: helm_release
        value: >-
          custom_kinds([facts.manifests, facts.operator_row.makes,
          embedded_manifests(facts.chart_values | [extraObjects, extraManifests, extraDeploy][]),
          facts.applications[*].{apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: {finalizers: cascades}},
          [facts.chart_values.applicationsets][?@].{apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet'}][])
      - {role: in-cluster, value: custom_kinds(facts.manifests)}

  runs_uninstall_job:
    summary: Whether a release's uninstall runs a hook and waits for it
    cases:
      - type: helm_release
        value: >-
          !(args.disable_webhooks) && (facts.operator_row.uninstall_job || facts.chart_documents[?matches(@, 'helm\.sh/hook"?:.*(pre|post)-delete')])

  webhook_services:
    summary: The Services that the API server has to call in order to delete something, as {name, namespace}
    cases:
      - type: "kubernetes_*_webhook_configuration*"
        value: args.webhook[?failure_policy != 'Ignore' && (rule[*].operations[] | [?@ == 'DELETE' || @ == '*'])].client_config[].service[]
      - {type: "kubernetes_api_service*", value: "args.spec[*].service[]"}
      - role: in-cluster
        value: >-
          [facts.manifests[?kind == 'APIService'].spec.service, facts.manifests[?ends_with(kind, 'WebhookConfiguration')].webhooks[]
          | [?failurePolicy != 'Ignore' && (rules[*].operations[] | [?@ == 'DELETE' || @ == '*'])].clientConfig.service][]

functions:
  product_named:
    final: true
    summary: The first row of `operators` for a block's type that lists a name
    parameters: [installer, title]
    value: if(known(title), rows('operators', installer)[?glob(title, charts)] | [0], `null`)

  custom_kinds:
    final: true
    summary: The manifests whose API group is not built in, as {group, kind, finalizers}
    parameters: [documents]
    value: >-
      documents[?certainly(matches(apiVersion,
      '^(?!(networking|rbac\.authorization|storage|admissionregistration|apiextensions|apiregistration|scheduling|coordination|certificates|node|discovery|flowcontrol\.apiserver|resource)\.k8s\.io/)[^/]+\.[^/]+/'))]
      .{group: capture(apiVersion, '^([^/]+)/'), kind: kind, finalizers: metadata.finalizers}

  defines:
    final: true
    summary: Whether a block defines or serves a custom resource. A guess from a chart's name counts only for a group that has no row
    parameters: [server, item]
    value: >-
      server.facts.served_groups[?glob(item.group, groups) && glob(item.kind, kinds)
      && !(guessed && rows('operators', server)[?glob(item.group, groups)])]

  finalizes:
    final: true
    summary: Whether a custom resource has a finalizer that a block's operator has to remove
    parameters: [server, item]
    value: defines(server, item)[?!definitions_only && (glob(item.kind, finalized) || item.finalizers)]

  served_kinds:
    final: true
    summary: The custom resources of a block that another in its cluster defines or serves
    parameters: [holder, server]
    value: >-
      holder.facts.custom_resources[?defines(server, @) && (!has_role(server, 'in-cluster') || same_cluster(holder, server))]

  held_by:
    final: true
    summary: Those of them that keep a finalizer until that operator removes it
    parameters: [holder, server]
    value: served_kinds(holder, server)[?finalizes(server, @)]

  takes_leftovers:
    final: true
    summary: Whether a cluster is told to delete its load balancers and volumes with it
    parameters: [control_plane]
    value: control_plane.args.destroy_all_associated_resources || control_plane.args.delete_additional_resources

  namespace_waits:
    final: true
    summary: Whether an object's namespace is managed, so that its delete waits for the object, and goes before another block
    parameters: [object, later]
    value:
      exists:
        role: namespace
        where: same(facts.cluster_site, object.facts.near_sites) && in_namespace(object, @) && destroyed_before(@, later)
