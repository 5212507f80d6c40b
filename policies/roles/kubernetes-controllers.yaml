# Controllers, the objects that cannot go without them, and the nodes that they run on.

roles:
  nodes:
    summary: Compute that joins a cluster, and is deleted apart from it
    members:
      - type:
          - alicloud_cs_kubernetes_node_pool
          - aws_eks_fargate_profile
          - aws_eks_node_group
          - exoscale_sks_nodepool
          - google_container_node_pool
          - ionoscloud_k8s_node_pool
          - oci_containerengine_node_pool
          - ovh_cloud_project_kube_nodepool
          - scaleway_k8s_pool
          - yandex_kubernetes_node_group
      # The default pool of AKS lasts as long as the cluster, and takes any pod unless it is told not to.
      - type: azurerm_kubernetes_cluster_node_pool
        where: referents(args.kubernetes_cluster_id)[?args.default_node_pool.only_critical_addons_enabled]
      - type: [hcloud_server, digitalocean_droplet, openstack_compute_instance_v2, proxmox_virtual_environment_vm, proxmox_vm_qemu]
        where:
          - has_word(@, 'workers?|agents?')
          - any:
              - certainly(matches(text(args.user_data), 'k3s|rke2|kubeadm'))
              - exists: {type: talos_machine_bootstrap}
      - type: aws_autoscaling_group
        as: group
        where: {exists: {type: aws_eks_cluster, destroyed_after: group}}

  karpenter:
    summary: The Karpenter controller
    members:
      - {type: helm_release, where: "facts.chart == 'karpenter' && !has_role(@, 'karpenter-pool')"}

  karpenter-pool:
    summary: Has Karpenter launch instances. A pool of EKS Auto Mode does not
    members:
      - role: in-cluster
        where: >-
          facts.manifests[?starts_with(apiVersion, 'karpenter.sh/') && contains(['NodePool', 'Provisioner'], kind)
          && possibly(spec.template.spec.nodeClassRef.group != 'eks.amazonaws.com')]

  karpenter-node-class:
    summary: Keeps a finalizer until Karpenter has terminated its instances
    members:
      - {role: in-cluster, where: "facts.manifests[?kind == 'EC2NodeClass']"}

  aws-controller:
    summary: A controller that calls AWS from a pod in order to finish a delete
    members:
      - role: [load-balancer-controller, karpenter]

  aws-controller-consumer:
    summary: An object whose delete such a controller may have to finish
    members:
      - role: [load-balancer-consumer, load-balancer-service, karpenter-pool, karpenter-node-class]

  external-dns:
    summary: Writes DNS records for what runs in the cluster, and leaves them when it is uninstalled
    members:
      - {type: [helm_release, aws_eks_addon], where: "not_null(facts.chart, args.addon_name) == 'external-dns'"}

  operator:
    summary: Installs an operator that puts finalizers on its custom resources
    members:
      - {type: [helm_release, flux_bootstrap_git], where: facts.installs_operator}

  finalized:
    summary: Makes a custom resource that only its operator can release
    members:
      - {role: in-cluster, where: facts.needs_operator}

facts:
  installs_operator:
    summary: The operator that a resource installs
    cases:
      - {type: flux_bootstrap_git, value: "'Flux'"}
      - {type: helm_release, value: "get({keda: 'KEDA', flux2: 'Flux', \"argo-cd\": 'Argo CD'}, facts.chart)"}

  needs_operator:
    summary: The operator that has to remove a finalizer from what a resource makes
    cases:
      - role: in-cluster
        where: certainly(facts.applications[?cascades])
        value: "'Argo CD'"
      - role: in-cluster
        where: >-
          certainly(facts.manifests[?starts_with(apiVersion, 'keda.sh/') && contains(['ScaledObject', 'ScaledJob'], kind)])
        value: "'KEDA'"
      - role: in-cluster
        where: >-
          certainly(facts.chart == 'flux2-sync' || facts.manifests[?contains(apiVersion, '.toolkit.fluxcd.io/')
          && contains(['Kustomization', 'HelmRelease', 'GitRepository'], kind)])
        value: "'Flux'"

  applications:
    summary: The Argo CD Applications that a resource makes, as {namespace, cascades, destination}
    cases:
      - type: [kubernetes_manifest, kubectl_manifest]
        value: >-
          map(&application(metadata, spec), facts.manifests[?kind == 'Application' && starts_with(apiVersion, 'argoproj.io/')])
      # A list before chart 2.0.0, and a map since.
      - type: helm_release
        where: certainly(facts.chart == 'argocd-apps')
        value: map(&application(@, @), facts.chart_values.applications | if(certainly(keys(@)), values(@), @))

  service_accounts:
    summary: The names that a release's service account can have
    cases:
      - type: helm_release
        where: is_set(facts.chart_values.serviceAccount.name)
        value: "[facts.chart_values.serviceAccount.name]"
      - type: helm_release
        value: "[facts.chart, args.name, concat(args.name, '-', facts.chart)]"

  domain_filters:
    summary: The domains that external-dns is limited to
    cases:
      - type: helm_release
        # `--set` writes a list as {a,b}.
        value: >-
          [map(&if(known(@), split(capture(@, '^\{?([^{}]*)'), ','), [@]), facts.chart_values.domainFilters)[],
           map(&capture(@, '^--domain-filter=(.+)'), facts.chart_values.extraArgs[?type(@) == 'string'])][]
      - {type: aws_eks_addon, value: from_yaml(args.configuration_values).domainFilters}

  zone_name:
    summary: The domain of a DNS zone
    cases:
      - {type: aws_route53_zone, value: args.name}
      - {type: google_dns_managed_zone, value: args.dns_name}

  granted_zones:
    summary: The zones that the registry module which installs external-dns is told to let it write to
    cases:
      - {type: helm_release, value: module.call.module.call.args.external_dns_route53_zone_arns}

functions:
  application:
    summary: An Argo CD Application, from its metadata and its spec
    parameters: [metadata, spec]
    value: >-
      {namespace: metadata.namespace, destination: spec.destination,
       cascades: any(map(&starts_with(@, 'resources-finalizer.argocd.argoproj.io'), metadata.finalizers))}

  operates:
    summary: Whether an operator is the one that has to release an object
    parameters: [operator, object]
    value: >-
      operator.facts.installs_operator == object.facts.needs_operator
      && (operator.type == 'flux_bootstrap_git' || same_cluster(operator, object))

  cleans_up_after:
    summary: Whether the load balancer controller or Karpenter has to finish an object's delete
    parameters: [controller, object]
    value: >-
      has_role(controller, 'load-balancer-controller') && serves(controller, object)
      || has_role(controller, 'karpenter') && same_cluster(controller, object)
      && (has_role(object, 'karpenter-pool') || has_role(object, 'karpenter-node-class'))

  another_finding_leads:
    summary: >-
      Whether an object's missing order before other blocks is second to another fault: it is not even ordered before its
      controller, or it is a node class whose pool lacks the same order
    parameters: [object, controller, later]
    value:
      certainly:
        any:
          - "!destroyed_before(object, controller)"
          - all:
              - has_role(object, 'karpenter-node-class') && !has_role(object, 'karpenter-pool')
              - exists: {role: karpenter-pool, destroyed_before: controller, where: "!destroyed_before(@, later)"}

  writes_to_zone:
    summary: Whether external-dns is pointed at a zone
    parameters: [writer, zone]
    value:
      any:
        - refers_to([writer.args.values, writer.args.set, writer.args.set_list, writer.args.configuration_values], zone)
        - same(writer.facts.domain_filters, zone.facts.zone_name | [@, trim_suffix(@, '.'), concat(@, '.')])
        # A module that installs the chart is told the zones for its IAM policy.
        - refers_to(writer.facts.granted_zones, zone)

  swept_before:
    summary: Whether a hook deletes an object's kind by hand before another block goes
    parameters: [object, later]
    value:
      all:
        - has_role(object, 'load-balancer-consumer') || has_role(object, 'load-balancer-service')
        - exists: {role: load-balancer-sweeper, destroyed_before: later}

  edge_holder:
    summary: Where one depends_on serves best, which is on the controller if the object already leads to it
    parameters: [object, controller]
    value: if(certainly(destroyed_before(object, controller)) && !(controller.module.remote), controller, object)

  joins:
    summary: Whether nodes belong to a cluster
    parameters: [pool, control_plane]
    value: >-
      destroyed_before(pool, control_plane)
      || same(not_null(pool.args.cluster_name, pool.args.cluster), control_plane.args.name)

  has_own_nodes:
    summary: Whether a cluster has nodes that last as long as it does
    parameters: [control_plane]
    value: >-
      control_plane.args.compute_config.enabled
      || control_plane.type == 'google_container_cluster' && !(control_plane.args.remove_default_node_pool)

  hosts:
    summary: Whether an object's pods rely on these nodes, or on others like them
    parameters: [pool, object]
    value:
      any:
        - exists:
            role: cluster
            where: same(facts.cluster_site, pool.facts.near_sites) && joins(pool, @) && runs_in(object, @) && !has_own_nodes(@)
        - none: {exists: {role: cluster}}

  before_some_nodes:
    summary: Whether an object is deleted while at least one group of nodes is left
    parameters: [object]
    value:
      exists: {role: nodes, destroyed_after: object}

  acts_as:
    summary: Whether a release's pods get an IAM role, by annotation or by pod identity
    parameters: [release, iam_role]
    value:
      any:
        - refers_to(walk(release.facts.chart_values)[?key == 'eks.amazonaws.com/role-arn'].value, iam_role)
        - exists:
            type: "kubernetes_service_account*"
            where:
              - refers_to(args.metadata.annotations."eks.amazonaws.com/role-arn", iam_role)
              - same(args.metadata.name, release.facts.service_accounts)
        - exists:
            type: aws_eks_pod_identity_association
            where: refers_to(args.role_arn, iam_role) && same(args.service_account, release.facts.service_accounts)
