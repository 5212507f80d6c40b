# Clusters, and the objects that Terraform puts into them.

roles:
  cluster:
    summary: A managed Kubernetes control plane
    members:
      - type:
          - alicloud_cs_managed_kubernetes
          - aws_eks_cluster
          - azurerm_kubernetes_cluster
          - civo_kubernetes_cluster
          - digitalocean_kubernetes_cluster
          - exoscale_sks_cluster
          - google_container_cluster
          - ibm_container_vpc_cluster
          - ionoscloud_k8s_cluster
          - kind_cluster
          - linode_lke_cluster
          - oci_containerengine_cluster
          - openstack_containerinfra_cluster_v1
          - ovh_cloud_project_kube
          - rke_cluster
          - scaleway_k8s_cluster
          - vultr_kubernetes
          - yandex_kubernetes_cluster

  cluster-module:
    summary: A module that was not read, and by its source builds a cluster
    members:
      - block: unread
        where: >-
          matches(module.source, '(?i)(kube-hetzner|hcloud-k8s/kubernetes|[/-](eks|aks|gke|oke|doks|k3s|rke2?|talos|eks-cluster|eks-blueprints|containerservice-managedcluster)(/\w+|\.git)?(\?.*)?$)')

  in-cluster:
    summary: Lives in a cluster, and is deleted through its API
    members:
      - type: ["kubernetes_*", "kubectl_*", helm_release, kustomization_resource]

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
      - type: [kubernetes_manifest, kubectl_manifest, kustomization_resource]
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
    summary: A release's `values` and `set` entries, and a local chart's defaults, merged as Helm merges them
    cases:
      - type: helm_release
        value: >-
          deep_merge([
            map(&from_yaml(@), if(certainly(facts.chart_templates), file_texts(args.chart, 'values.yaml'), `[]`)),
            map(&from_yaml(@), args.values),
            map(&nest(name, value), [args.set, args.set_string, args.set_list, args.set_sensitive, args.set_wo][])
          ][])

  manifests:
    summary: The Kubernetes objects of a manifest resource or a raw chart, and the kinds in a local chart
    cases:
      - {type: kubernetes_manifest, value: to_array(args.manifest)}
      - type: kubectl_manifest
        where: certainly(!known(args.yaml_body) && referents(args.yaml_body)[?facts.split_yaml])
        value: map(&from_yaml_all(@), referents(args.yaml_body)[*].facts.split_yaml[])[]
      - {type: kubectl_manifest, value: "from_yaml_all(args.yaml_body)[*]"}
      - {type: kustomization_resource, value: "to_array(from_json(args.manifest))"}
      - type: helm_release
        where: certainly(facts.chart == 'raw')
        value: embedded_manifests([facts.chart_values.resources, facts.chart_values.templates][])
      - type: helm_release
        where: facts.chart_documents
        value: >-
          facts.chart_documents[*].{apiVersion: capture(@, '(?m)^apiVersion: *["\x27]?([\w./-]+)'),
          kind: capture(@, '(?m)^kind: *["\x27]?(\w+)')} | [?apiVersion && kind]

  chart_documents:
    summary: The documents in a local chart's templates that do not start under a condition
    cases:
      - type: helm_release
        where: certainly(facts.chart_templates)
        value: map(&split(@, '---'), facts.chart_templates[?certainly(!matches(@, '(?ms)^\{\{-? *(if|with|define) .*^apiVersion:'))])[]

  split_yaml:
    summary: The YAML texts that a data source splits into manifests
    cases:
      - block: data
        type: kubectl_file_documents
        where: referents(args.content)[?type == 'flux_sync']
        value: >-
          ['{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository}',
           '{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization}']
      - {block: data, type: kubectl_file_documents, value: "[args.content]"}
      - block: data
        type: kubectl_path_documents
        value: file_texts(capture(args.pattern, '^(.*)/'), capture(args.pattern, '([^/]+)$'))

  chart_templates:
    summary: The texts of a local chart's templates
    cases:
      - type: helm_release
        where: known(args.chart) && !is_set(args.repository)
        value: file_texts(args.chart, 'templates/**')

  namespace:
    summary: The namespace that an in-cluster resource is put in
    cases:
      - {type: helm_release, value: args.namespace}
      - {type: kubectl_manifest, value: "not_null(args.override_namespace, facts.manifests[0].metadata.namespace)"}
      - {type: kubernetes_manifest, value: args.manifest.metadata.namespace}
      - {type: kustomization_resource, value: "facts.manifests[0].metadata.namespace"}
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
      - type: [kubernetes_manifest, kustomization_resource, "kubernetes_namespace*", "kubernetes_persistent_volume_claim*"]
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

  cluster_keys:
    summary: What tells a block's cluster from others. Blocks that have keys, and share none, are in different clusters
    cases:
      - {role: cluster, value: "cluster_names([@])"}
      - role: in-cluster
        where: {exists: {role: cluster}}
        value: cluster_names(referents(facts.connection.host) | [@, referents([?block == 'data'].args.name)][])
      - role: in-cluster
        value: >-
          [[facts.connection.host, facts.connection.context, concat('alias ', not_null(facts.connection.alias, ''))],
           referents(facts.connection.host)[*].address][]
      - value: cluster_names(referents([args.cluster_name, args.cluster, args.cluster_id, args.kubernetes_cluster_id]))

  cluster_site:
    summary: "With `near_sites`, an indexed test that two blocks can be in one cluster: `same(facts.cluster_site, other.facts.near_sites)`"
    cases:
      - value: if(length(facts.cluster_keys) > `0`, [facts.cluster_keys, ['placed']][], ['unplaced'])

  near_sites:
    summary: The sites of all that can be in a block's cluster
    cases:
      - value: if(length(facts.cluster_keys) > `0`, [facts.cluster_keys, ['unplaced']][], ['placed', 'unplaced'])

functions:
  cluster_names:
    final: true
    summary: A text for each cluster among some blocks. The name tells the instances of one block apart
    parameters: [blocks]
    value: map(&concat(address, ' ', if(known(args.name), args.name, '')), blocks[?certainly(has_role(@, 'cluster'))])

  embedded_manifests:
    final: true
    summary: The objects in a chart value that lists them, as objects or as YAML
    parameters: [items]
    value: map(&if(certainly(type(@) == 'string'), from_yaml_all(@), [@]), items)[]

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
