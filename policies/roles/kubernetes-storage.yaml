# Volume claims, and what has to be there to unmount them.

roles:
  volume-claim:
    summary: A claim that Terraform manages
    members:
      - type: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1]

  volume-user:
    summary: Runs pods that mount a claim of this configuration
    members:
      - {role: workload, where: facts.claims}

  csi-driver:
    summary: A release or add-on that mounts, unmounts and deletes volumes
    members:
      - {type: [helm_release, aws_eks_addon], where: facts.installs_driver}

facts:
  claims:
    summary: The managed claims that a workload names
    cases:
      - type: helm_release
        value: referents([args.values, args.set])[?has_role(@, 'volume-claim')]
      - type: ["kubernetes_deployment*", "kubernetes_stateful_set*"]
        value: referents(args.spec.template.spec.volume)[?has_role(@, 'volume-claim')]

  volumes:
    summary: The managed volumes that a claim is bound to
    cases:
      - role: volume-claim
        value: referents(args.spec.volume_name)[?matches(type, '^kubernetes_persistent_volume(_v1)?$')]

  drivers:
    summary: The CSI drivers that a claim's volume or storage class names
    cases:
      - role: volume-claim
        value: >-
          [facts.volumes[*].args.spec.persistent_volume_source.csi.driver,
           referents(args.spec.storage_class_name)[*].args.storage_provisioner][]

  installs_driver:
    summary: The CSI driver that a release or add-on installs
    cases:
      - type: [helm_release, aws_eks_addon]
        value: facts.operator_row.driver

  claim_templates:
    summary: The volume claim templates of the StatefulSets that a resource makes
    cases:
      - type: "kubernetes_stateful_set*"
        value: args.spec.volume_claim_template[*]
      - type: [kubernetes_manifest, kubectl_manifest, kustomization_resource]
        value: facts.manifests[?kind == 'StatefulSet'].spec.volumeClaimTemplates[]
      - type: helm_release
        value: walk(facts.chart_values)[?matches(key, '^volumeClaimTemplates?$') && value].value[]

  claim_retention:
    summary: What a resource's StatefulSets say should happen to their claims when they are deleted
    cases:
      - type: "kubernetes_stateful_set*"
        value: args.spec.persistent_volume_claim_retention_policy[*].when_deleted
      - role: in-cluster
        value: walk([facts.manifests, facts.chart_values])[?key == 'whenDeleted'].value

  dynamic_claims:
    summary: The claims of a resource for which a driver makes a disk, as {class}
    cases:
      - role: volume-claim
        value: "[@][?!is_set(args.spec.volume_name)].{class: args.spec.storage_class_name}"
      - role: in-cluster
        value: >-
          [facts.claim_templates[*].{class: not_null(spec.storageClassName, spec.storage_class_name)},
           facts.manifests[?kind == 'PersistentVolumeClaim' && !is_set(spec.volumeName)].{class: spec.storageClassName},
           walk(facts.chart_values)[?matches(key, '^persisten(ce|tVolume)$') && value.enabled && !is_set(value.existingClaim)]
           .{class: not_null(value.storageClassName, value.storageClass)}][]
