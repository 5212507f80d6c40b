rows:
  helm:
    - {needs: own-role, by: kubernetes.host, via: name, matching: Kubernetes Service RBAC, when: {kubernetes.client_certificate: false}}
    # With the flag off, `k8s-aws-auth-destroyed-early` reports it.
    - needs: cluster-access
      by: [kubernetes.host, kubernetes.exec.args]
      via: name
      when_target: {access_config: true, access_config.bootstrap_cluster_creator_admin_permissions: false}
    - {needs: binding, by: kubernetes.token, via: [metadata.annotations, metadata.name]}
    - {needs: role, by: kubernetes.token, via: target_service_account, matching: ^roles/container\.}
    - {needs: file, by: kubernetes.config_path, loses: its kubeconfig}
    # Tiller, before provider 1.0.
    - {needs: binding, by: service_account}
