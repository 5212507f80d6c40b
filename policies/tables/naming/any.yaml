rows:
  any:
    names: [id, name, arn, identifier, self_link, uid, uuid, urn, slug]
    wrappers: [metadata, manifest, object, input, output]
    inner_names: [name, uid]
    labels:
      - tags
      - tags_all
      - default_tags
      - labels
      - effective_labels
      - terraform_labels
      - user_labels
      - match_labels
      - annotations
      - description
      - comment
      - display_name
      - timeouts
    weak:
      - availability_zone
      - body
      - chart
      - content
      - db_name
      - engine
      - environment
      - family
      - key
      - kind
      - location
      - master_username
      - name_prefix
      - password
      - policy
      - prefix
      - region
      - sid
      - status
      - type
      - username
      - version
      - zone
    common: [default, none, "true", "false", enabled, disabled, active, global, standard, "*"]
    backend_weak: [key, prefix, path, region, profile, secret_suffix, workspace_key_prefix, config_context]
    backend_shown:
      - bucket
      - key
      - prefix
      - path
      - storage_account_name
      - container_name
      - organization
      - workspaces.name
      - namespace
      - secret_suffix
      - schema_name
    backend_secret:
      - password
      - passphrase
      - token
      - access_key
      - secret_key
      - secret_id
      - client_secret
      - client_key
      - credentials
      - private_key
      - encryption_key
      - customer_key
    backend_environment:
      cloud: [TF_CLOUD_HOSTNAME, TF_CLOUD_ORGANIZATION]
      consul: [CONSUL_HTTP_ADDR]
      http: [TF_HTTP_ADDRESS]
      kubernetes: [KUBE_NAMESPACE, KUBE_CTX]
      pg: [PG_CONN_STR, PG_SCHEMA_NAME, PGHOST, PGDATABASE]
