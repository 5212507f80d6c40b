# Clusters, and the objects that Terraform puts into them.

roles:
  cluster:
    summary: A managed Kubernetes control plane
    members:
      - type: [aws_eks_cluster, google_container_cluster, azurerm_kubernetes_cluster]

  in-cluster:
    summary: Lives in a cluster, and is deleted through its API
    members:
      - type: ["kubernetes_*", "kubectl_*", helm_release]

  workload:
    summary: An in-cluster object whose delete can take time or hang
    members:
      - type:
          - helm_release
          - kubernetes_namespace
          - kubernetes_namespace_v1
          - kubernetes_deployment*
          - kubernetes_stateful_set*
          - kubernetes_service
          - kubernetes_service_v1
          - kubernetes_ingress
          - kubernetes_ingress_v1
          - kubernetes_persistent_volume_claim*
      - type: [kubernetes_manifest, kubectl_manifest]
        where: >-
          !certainly(all(map(&matches(kind, '^(ConfigMap|Secret|ServiceAccount|(Cluster)?Role(Binding)?|StorageClass)$'),
          facts.manifests)))

  namespace:
    summary: A namespace that Terraform deletes, and waits for
    members:
      - type: [kubernetes_namespace, kubernetes_namespace_v1]

  aws-auth:
    summary: The ConfigMap that lets IAM identities into an EKS cluster
    members:
      - type: "kubernetes_config_map*"
        where: args.metadata.name == 'aws-auth' && args.metadata.namespace == 'kube-system'

facts:
  chart:
    summary: The name of a release's chart, without its path, version or archive suffix
    cases:
      - type: helm_release
        value: >-
          capture(args.chart, '([^/]+?)(?:(?:-v?\d+\.\d+\.\d+[^/]*)?\.tgz|:[^/]*)?/?$')

  chart_values:
    summary: A release's `values` and `set` entries, merged as Helm merges them
    cases:
      - type: helm_release
        value: >-
          deep_merge([
            map(&from_yaml(@), args.values),
            map(&nest(name, value), [args.set, args.set_string, args.set_list, args.set_sensitive, args.set_wo][])
          ][])

  manifests:
    summary: The Kubernetes objects of a manifest resource
    cases:
      - {type: kubernetes_manifest, value: to_array(args.manifest)}
      - {type: kubectl_manifest, value: "from_yaml_all(args.yaml_body)[*]"}

  namespace:
    summary: The namespace that an in-cluster resource is put in
    cases:
      - {type: helm_release, value: args.namespace}
      - {type: kubectl_manifest, value: "not_null(args.override_namespace, facts.manifests[0].metadata.namespace)"}
      - {type: kubernetes_manifest, value: args.manifest.metadata.namespace}
      - {type: "kubernetes_*", value: args.metadata.namespace}

  delete_waits:
    summary: Whether the provider's delete returns only when the object, with its finalizers, is gone
    cases:
      - type: helm_release
        value: args.wait != `false` && !version_certainly(provider.version, '< 2.4.0')
      - type: kubectl_manifest
        value: >-
          args.wait == `true` && args.apply_only != `true`
          && !(provider.source == 'gavinbunney/kubectl' && version_certainly(provider.version, '< 1.15.0'))
      - type: [kubernetes_service, kubernetes_service_v1]
        value: "!version_certainly(provider.version, '< 1.13.2')"
      - type: [kubernetes_ingress, kubernetes_ingress_v1]
        value: "!version_certainly(provider.version, '< 2.0.3')"
      - type: [kubernetes_manifest, "kubernetes_namespace*", "kubernetes_persistent_volume_claim*"]
        value: "`true`"

  waits_from:
    summary: The first provider version whose delete can wait, if the configuration allows only older ones
    cases:
      - type: helm_release
        where: version_certainly(provider.version, '< 2.4.0')
        value: "'2.4.0'"
      - type: kubectl_manifest
        where: provider.source == 'gavinbunney/kubectl' && version_certainly(provider.version, '< 1.15.0')
        value: "'1.15.0'"
      - type: [kubernetes_service, kubernetes_service_v1]
        where: version_certainly(provider.version, '< 1.13.2')
        value: "'1.13.2'"
      - type: [kubernetes_ingress, kubernetes_ingress_v1]
        where: version_certainly(provider.version, '< 2.0.3')
        value: "'2.0.3'"

  connection:
    summary: How the provider of an in-cluster resource reaches its cluster
    cases:
      - role: in-cluster
        value: >-
          {host: not_null(provider.args.host, provider.args.kubernetes.host),
           context: not_null(provider.args.config_context, provider.args.kubernetes.config_context),
           path: not_null(provider.args.config_path, provider.args.kubernetes.config_path),
           token: not_null(provider.args.token, provider.args.kubernetes.token),
           exec: not_null(provider.args.exec, provider.args.kubernetes.exec),
           alias: capture(provider.name, '\.(.+)')}

functions:
  differ:
    summary: Whether two settings are both given, and certainly not equal
    parameters: [a, b]
    value: is_set(a) && is_set(b) && certainly(a != b)

  in_own_network:
    summary: Whether the subnets or the VPC of an EKS cluster are destroyed with it
    parameters: [control_plane]
    value:
      any:
        - referents(control_plane.args.vpc_config.subnet_ids)[?block == 'resource' && type == 'aws_subnet']
        - exists: {type: aws_vpc, destroyed_after: control_plane}

  in_namespace:
    summary: Whether an in-cluster resource is put in a managed namespace
    parameters: [object, space]
    value: same(object.facts.namespace, space.args.metadata.name) || refers_to(object.facts.namespace, space)

  same_connection:
    summary: Whether two providers reach one cluster. They do unless something tells them apart
    parameters: [a, b]
    value:
      any:
        - same(a.host, b.host) || same(a.context, b.context) || refers_to(a.host, referents(b.host))
        - none:
            - differ(a.host, b.host) || differ(a.context, b.context) || differ(a.path, b.path)
            - same(referents(a.host)[*].type, referents(b.host)[*].type)
            - a.alias != b.alias

  same_cluster:
    summary: Whether two in-cluster resources are in one cluster
    parameters: [a, b]
    value: a.provider == b.provider || same_connection(a.facts.connection, b.facts.connection)

  runs_in:
    summary: Whether an in-cluster resource is in a managed cluster. With a kubeconfig it is, unless it leads to another
    parameters: [object, control_plane]
    value:
      any:
        - destroyed_before(object.provider, control_plane)
        - same(referents(object.facts.connection.host)[*].args.name, control_plane.args.name)
        - all:
            - "!is_set(object.facts.connection.host)"
            - any:
                - destroyed_before(object, control_plane)
                - none: {exists: {role: cluster, destroyed_after: object}}
