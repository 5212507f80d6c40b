rows:
  kubectl:
    - {needs: own-role, by: host, via: name, matching: Kubernetes Service RBAC, when: {client_certificate: false}}
    # With the flag off, `k8s-aws-auth-destroyed-early` reports it.
    - needs: cluster-access
      by: [host, exec.args]
      via: name
      when_target: {access_config: true, access_config.bootstrap_cluster_creator_admin_permissions: false}
    - {needs: binding, by: token, via: [metadata.annotations, metadata.name]}
    - {needs: role, by: token, via: target_service_account, matching: ^roles/container\.}
    - {needs: file, by: config_path, loses: its kubeconfig}
