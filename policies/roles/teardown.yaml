# What `destroylint teardown` has to know about providers.

roles:
  cloud-resource-owner:
    summary: An in-cluster object whose delete removes something outside the cluster, so it cannot be forgotten
    members:
      - role: [load-balancer-consumer, load-balancer-service, volume-claim, karpenter-pool, karpenter-node-class]
      - role: in-cluster
        where: facts.load_balancer_services || facts.ingresses[?matches(not_null(class, ''), '^(gce|azure|alb)')]
      - {role: in-cluster, where: facts.claim_templates}
      - {type: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1]}
      - role: in-cluster
        where: >-
          facts.manifests[?contains(['PersistentVolume', 'PersistentVolumeClaim'], kind)
          || kind == 'Gateway' && starts_with(apiVersion, 'gateway.networking.k8s.io/')
          || matches(apiVersion, '\.(services\.k8s\.aws|cnrm\.cloud\.google\.com|azure\.com|upbound\.io)/')]

  cloud-resource-controller:
    summary: Removes cloud resources when their owner is deleted, so it cannot be forgotten, and is deleted after them
    members:
      - role: [load-balancer-controller, karpenter, csi-driver]
      - type: helm_release
        where: matches(facts.chart, '^(external-dns|crossplane|azure-service-operator|ingress-azure)$')

  owner-that-does-not-wait:
    alias: hasty-owner
    summary: An owner of cloud resources whose delete returns before they are gone
    members:
      - {role: cloud-resource-owner, where: facts.delete_waits == `false`}

  safeguard:
    summary: Locks, encrypts or preserves another resource, so it stays with it, in whichever root it is
    members:
      - type:
          - "*_lock"
          - "*_lock_*"
          - "*_lien"
          - "*_encryption*"
          - "*_versioning"
          - "*_immutability_policy"
          - "*_customer_managed_key"
          - "*_cluster_instance"
          - aws_dynamodb_table_replica
          - aws_efs_backup_policy
          - aws_kms_key_policy
          - aws_s3_bucket_policy
          - aws_s3_bucket_public_access_block
          - aws_secretsmanager_secret_version
          - google_kms_crypto_key_version
          - google_secret_manager_secret_version

  no-state-store:
    summary: Is of a type that a backend can name, and still cannot serve one
    members:
      - {type: aws_dynamodb_table, where: "is_set(args.hash_key) && args.hash_key != 'LockID'"}

  likely-state-store:
    summary: Looks made for a backend, so it stays while the backend of another root is not known
    members:
      - {type: aws_dynamodb_table, where: args.hash_key == 'LockID'}
      - where: matches(lower(concat(name, ' ', text(not_null(facts.own_name, '')))), '(^|[^a-z]|tf|terraform)states?([^a-z]|$)')

facts:
  state_stores:
    summary: What holds, locks or encrypts a backend's state, as {type, attribute, setting}. The first holds it
    cases:
      - block: backend
        type: s3
        value: >-
          [state_store('aws_s3_bucket', 'bucket', 'bucket'), state_store('aws_dynamodb_table', 'name', 'dynamodb_table'),
           state_store('aws_kms_key', 'arn', 'kms_key_id'), state_store('aws_kms_alias', 'name', 'kms_key_id')]
      - block: backend
        type: gcs
        value: >-
          [state_store('google_storage_bucket', 'name', 'bucket'), state_store('google_kms_crypto_key', 'id', 'kms_encryption_key')]
      - block: backend
        type: azurerm
        value: >-
          [state_store('azurerm_storage_account', 'name', 'storage_account_name'),
           state_store('azurerm_storage_container', 'name', 'container_name'), state_store('azurerm_resource_group', 'name', 'resource_group_name')]
      - block: backend
        type: oss
        value: "[state_store('alicloud_oss_bucket', 'bucket', 'bucket'), state_store('alicloud_ots_table', 'table_name', 'tablestore_table')]"
      - {block: backend, type: cos, value: "[state_store('tencentcloud_cos_bucket', 'bucket', 'bucket')]"}
      - {block: backend, type: oci, value: "[state_store('oci_objectstorage_bucket', 'name', 'bucket')]"}

  known_as:
    summary: A name by which a value can mean the resource, beside those that the table `naming` finds
    cases:
      - {role: namespace, value: args.metadata.name}
      - {type: google_project, value: args.project_id}
      - {type: google_bigquery_dataset, value: args.dataset_id}
      - {type: vault_mount, value: args.path}
      - {table: parts, value: args.name}
      - {table: contents, value: args.name}
      - {value: facts.own_name}

  makes:
    summary: What a resource of a general type makes, as {type, by}, where `by` is its name
    cases:
      - type: [kubernetes_manifest, kubectl_manifest]
        # A definition takes all objects of its kind with it.
        value: >-
          [map(&part_of(concat('kubernetes_', kind), metadata.name), facts.manifests),
           map(&part_of('kubernetes_kind', spec.names.kind), facts.manifests[?kind == 'CustomResourceDefinition'])][]

  documents:
    summary: What a resource's text holds as data, in which it may name other resources
    cases:
      - {type: kubectl_manifest, value: facts.manifests}
      - {type: helm_release, value: "[facts.chart_values]"}

  lives_in:
    summary: What takes a resource with it when it is deleted, as {type, by}, where `by` refers to it or is its name
    cases:
      - role: in-cluster
        value: >-
          [part_of(['kubernetes_namespace', 'kubernetes_namespace_v1'], facts.namespace),
           part_of(['aws_eks_cluster', 'google_container_cluster', 'azurerm_kubernetes_cluster'],
           referents(facts.connection.host)[?block == 'data'].args.name)]
      - {table: contents, value: "part_of(row.container, get(args, row.by))"}
      - {type: [vault_generic_secret, vault_kv_secret], value: "part_of('vault_mount', split(args.path, '/')[0])"}
      - {type: "google_*", value: "part_of('google_project', not_null(args.project, provider.args.project))"}

  configures:
    summary: What a resource is a setting or a part of, as {type, by}, where `by` refers to it or is its name
    cases:
      - {table: parts, value: "part_of(row.whole, get(args, row.by))"}
      - type: aws_iam_policy_attachment
        value: >-
          [part_of('aws_iam_role', args.roles), part_of('aws_iam_user', args.users), part_of('aws_iam_group', args.groups)]
      - type: [google_project_iam_member, google_project_iam_binding]
        value: part_of('google_service_account', not_null(args.member, args.members))
      - type: [azurerm_storage_container, azurerm_storage_share]
        value: part_of('azurerm_storage_account', not_null(args.storage_account_id, args.storage_account_name))
      - {type: azurerm_management_lock, value: "part_of(referents(args.scope)[*].type, args.scope)"}
      - type: azurerm_role_assignment
        value: part_of(['azurerm_storage_account', 'azurerm_key_vault', 'azurerm_container_registry'], args.scope)

functions:
  part_of:
    summary: A value of the facts `configures` and `lives_in`
    parameters: [types, reference]
    value: "{type: types, by: reference}"

  state_store:
    summary: An item of the fact `state_stores`
    parameters: [resource_type, attribute_name, setting_name]
    value: "{type: resource_type, attribute: attribute_name, setting: setting_name}"
