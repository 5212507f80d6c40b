rows:
  helm_release:
    # Delivery
    - name: Argo CD
      charts: [argo-cd]
      groups: [argoproj.io]
      kinds: [Application, ApplicationSet, AppProject]
      lingering: [ApplicationSet]
      fills_namespace: Applications
      leaves: the load balancers of what it deploys
    - {name: Argo Workflows, charts: [argo-workflows], groups: [argoproj.io], kinds: ["*Workflow*"]}
    - {name: Argo Rollouts, charts: [argo-rollouts], groups: [argoproj.io], kinds: [Rollout, "*Analysis*", Experiment]}
    - {name: Argo Events, charts: [argo-events], groups: [argoproj.io], kinds: [EventBus, EventSource, Sensor], finalized: ["*"]}
    - name: Flux
      charts: [flux2]
      groups: ["*.toolkit.fluxcd.io"]
      finalized: &flux [Kustomization, HelmRelease, "*Repository", HelmChart, Bucket]
      fills_namespace: sources and Kustomizations
      leaves: the load balancers of what it deploys
    - name: the Flux operator
      charts: [flux-operator]
      groups: [fluxcd.controlplane.io]
      finalized: [FluxInstance, ResourceSet]
      leaves: the load balancers of what it deploys
    - name: Flux
      charts: [flux-instance]
      groups: ["*.toolkit.fluxcd.io"]
      finalized: *flux
      makes: [{apiVersion: fluxcd.controlplane.io/v1, kind: FluxInstance}]
    - {name: a Flux source, charts: [flux2-sync], makes: [{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository}]}
    - {name: Flagger, charts: [flagger], groups: [flagger.app]}
    - {name: Kargo, charts: [kargo], groups: [kargo.akuity.io]}
    - {name: Fleet, charts: [fleet], groups: [fleet.cattle.io]}
    - {name: Rancher, charts: [rancher], groups: [management.cattle.io, provisioning.cattle.io], uninstall_job: true, fills_namespace: its own objects}
    - {name: the runner controller, charts: [gha-runner-scale-set-controller], groups: [actions.github.com], finalized: ["*"]}
    - {name: a runner scale set, charts: [gha-runner-scale-set], makes: [{apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet}]}
    - name: the runner controller
      charts: [actions-runner-controller]
      groups: [actions.summerwind.dev]
      finalized: [Runner]
      lingering: [RunnerDeployment, RunnerSet]

    # Certificates and secrets
    - {name: cert-manager, charts: [cert-manager], groups: [cert-manager.io, acme.cert-manager.io], finalized: [Challenge]}
    - {name: trust-manager, charts: [trust-manager], groups: [trust.cert-manager.io]}
    - {name: the Private CA issuer, charts: [aws-privateca-issuer], groups: [awspca.cert-manager.io]}
    - {name: External Secrets, charts: [external-secrets], groups: [external-secrets.io, "*.external-secrets.io"], finalized: ["*ExternalSecret", PushSecret]}
    - {name: Sealed Secrets, charts: [sealed-secrets], groups: [bitnami.com]}
    - {name: the Secrets Store driver, charts: [secrets-store-csi-driver], groups: [secrets-store.csi.x-k8s.io]}
    - {name: the Vault Secrets Operator, charts: [vault-secrets-operator], groups: [secrets.hashicorp.com], finalized: ["*"], uninstall_job: true}
    - {name: Bank-Vaults, charts: [vault-operator], groups: [vault.banzaicloud.com]}
    - {name: the 1Password operator, charts: [connect], groups: [onepassword.com]}
    - {name: the Doppler operator, charts: [doppler-kubernetes-operator], groups: [secrets.doppler.com]}
    - {name: akv2k8s, charts: [akv2k8s], groups: [spv.no]}
    - {name: AAD Pod Identity, charts: [aad-pod-identity], groups: [aadpodidentity.k8s.io]}

    # Cloud resources
    - name: Crossplane
      charts: [crossplane, universal-crossplane]
      groups: ["*.crossplane.io", "*.upbound.io"]
      finalized: ["*"]
      leaves: its managed resources
    - {name: its ACK controller, charts: ["ack-*"], groups: ["*.services.k8s.aws"], finalized: ["*"]}
    - {name: ACK for acm, charts: [acm-chart], groups: [acm.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for apigatewayv2, charts: [apigatewayv2-chart], groups: [apigatewayv2.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for cloudfront, charts: [cloudfront-chart], groups: [cloudfront.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for dynamodb, charts: [dynamodb-chart], groups: [dynamodb.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for ec2, charts: [ec2-chart], groups: [ec2.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for ecr, charts: [ecr-chart], groups: [ecr.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for efs, charts: [efs-chart], groups: [efs.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for eks, charts: [eks-chart], groups: [eks.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for elasticache, charts: [elasticache-chart], groups: [elasticache.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for emrcontainers, charts: [emrcontainers-chart], groups: [emrcontainers.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for eventbridge, charts: [eventbridge-chart], groups: [eventbridge.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for iam, charts: [iam-chart], groups: [iam.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for kms, charts: [kms-chart], groups: [kms.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for lambda, charts: [lambda-chart], groups: [lambda.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for rds, charts: [rds-chart], groups: [rds.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for route53, charts: [route53-chart], groups: [route53.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for s3, charts: [s3-chart], groups: [s3.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for sagemaker, charts: [sagemaker-chart], groups: [sagemaker.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for secretsmanager, charts: [secretsmanager-chart], groups: [secretsmanager.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for sfn, charts: [sfn-chart], groups: [sfn.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for sns, charts: [sns-chart], groups: [sns.services.k8s.aws], finalized: ["*"]}
    - {name: ACK for sqs, charts: [sqs-chart], groups: [sqs.services.k8s.aws], finalized: ["*"]}
    - {name: Config Connector, charts: ["config*connector*"], groups: ["*.cnrm.cloud.google.com"], finalized: ["*"]}
    - {name: Azure Service Operator, charts: [azure-service-operator], groups: ["*.azure.com"], finalized: ["*"]}
    - {name: the Atlas operator, charts: [mongodb-atlas-operator], groups: [atlas.mongodb.com], finalized: ["*"]}
    - {name: Cluster API, charts: [cluster-api-operator], groups: [cluster.x-k8s.io, "*.cluster.x-k8s.io"], finalized: ["*Cluster", "*Machine", "*Provider"]}
    - {name: kro, charts: [kro], groups: [kro.run]}
    - name: the AWS Load Balancer Controller
      charts: [aws-load-balancer-controller]
      groups: [elbv2.k8s.aws, gateway.k8s.aws]
      finalized: [TargetGroupBinding]
      leaves: load balancers and security groups
    - {name: the VPC Lattice controller, charts: [aws-gateway-controller-chart], groups: [application-networking.k8s.aws]}
    - {name: the cloud controller, charts: ["*cloud-controller-manager"], leaves: load balancers}

    # Scaling
    - {name: KEDA, charts: [keda], groups: [keda.sh, eventing.keda.sh], finalized: [ScaledObject, ScaledJob, "*TriggerAuthentication"]}
    - {name: the KEDA HTTP add-on, charts: [keda-add-ons-http], groups: [http.keda.sh]}
    - {name: Karpenter, charts: [karpenter], groups: [karpenter.sh, karpenter.k8s.aws], finalized: [EC2NodeClass, NodeClaim], leaves: instances}
    - {name: Karpenter, charts: [karpenter-crd], groups: [karpenter.sh, karpenter.k8s.aws], definitions_only: true}
    - {name: the vertical autoscaler, charts: [vpa, vertical-pod-autoscaler], groups: [autoscaling.k8s.io]}
    - {name: Kueue, charts: [kueue], groups: [kueue.x-k8s.io], finalized: [ClusterQueue, ResourceFlavor]}

    # Networks and meshes
    - {name: Cilium, charts: [cilium], groups: [cilium.io], pods_need: their network}
    - name: the Tigera operator
      charts: [tigera-operator]
      groups: [operator.tigera.io, projectcalico.org, "*.projectcalico.org"]
      finalized: [Installation]
      uninstall_job: true
      pods_need: their network
    - {name: Flannel, charts: [flannel], pods_need: their network}
    - {name: the VPC CNI, charts: [aws-vpc-cni], groups: [crd.k8s.amazonaws.com], pods_need: their network}
    - {name: CoreDNS, charts: [coredns], pods_need: DNS}
    - {name: MetalLB, charts: [metallb], groups: [metallb.io]}
    - {name: Istio, charts: [istiod], groups: &istio [networking.istio.io, security.istio.io, telemetry.istio.io, extensions.istio.io]}
    - {name: Istio, charts: [base, istio-base], groups: *istio, definitions_only: true}
    - {name: the Istio operator, charts: [istio-operator], groups: [install.istio.io], finalized: ["*"], leaves: the load balancers of its gateways}
    - {name: the Kiali operator, charts: [kiali-operator], groups: [kiali.io], finalized: ["*"]}
    - {name: Linkerd, charts: [linkerd-crds], groups: [linkerd.io, "*.linkerd.io"], definitions_only: true}
    - {name: Consul, charts: [consul], groups: [consul.hashicorp.com], finalized: ["*"], uninstall_job: true}
    - {name: the Gateway API, charts: [gateway-api, gateway-api-crds], groups: [gateway.networking.k8s.io], definitions_only: true}
    - name: Envoy Gateway
      charts: [gateway-helm]
      groups: [gateway.envoyproxy.io, gateway.networking.k8s.io]
      finalized: [GatewayClass]
      leaves: the load balancers of its gateways
    - {name: NGINX Gateway Fabric, charts: [nginx-gateway-fabric], groups: [gateway.nginx.org], leaves: the load balancers of its gateways}
    - {name: kgateway, charts: [kgateway], groups: [gateway.kgateway.dev], leaves: the load balancers of its gateways}
    - {name: Traefik, charts: [traefik], groups: &traefik [traefik.io, traefik.containo.us]}
    - {name: Traefik, charts: [traefik-crds], groups: *traefik, definitions_only: true}
    - {name: Kong, charts: [kong], groups: [configuration.konghq.com]}
    - {name: Contour, charts: [contour], groups: [projectcontour.io]}
    - {name: Emissary, charts: [emissary-ingress, ambassador, edge-stack], groups: [getambassador.io]}
    - {name: APISIX, charts: [apisix, apisix-ingress-controller], groups: [apisix.apache.org]}
    - {name: the Tailscale operator, charts: [tailscale-operator], groups: [tailscale.com], finalized: [Connector, "Proxy*", Recorder]}
    - {name: external-dns, charts: [external-dns], groups: [externaldns.k8s.io]}

    # Policy
    - {name: Kyverno, charts: [kyverno], groups: [kyverno.io, "*.kyverno.io"], uninstall_job: true}
    - {name: Kyverno policies, charts: [kyverno-policies], makes: [{apiVersion: kyverno.io/v1, kind: ClusterPolicy}]}
    - {name: Gatekeeper, charts: [gatekeeper], groups: ["*.gatekeeper.sh"]}
    - {name: Capsule, charts: [capsule], groups: [capsule.clastix.io], uninstall_job: true}
    - {name: RBAC Manager, charts: [rbac-manager], groups: [rbacmanager.reactiveops.io]}

    # Storage
    - name: Longhorn
      charts: [longhorn]
      groups: [longhorn.io]
      finalized: [Volume, "Back*"]
      uninstall_job: true
      unlocked_by: defaultSettings.deletingConfirmationFlag
      locked_in: ">= 1.4.0"
      driver: driver.longhorn.io
      default_storage: true
    - {name: Rook, charts: [rook-ceph], groups: [ceph.rook.io], finalized: ["*"], fills_namespace: Ceph clusters}
    - {name: a Ceph cluster, charts: [rook-ceph-cluster], makes: [{apiVersion: ceph.rook.io/v1, kind: CephCluster}]}
    - {name: Trident, charts: [trident-operator], groups: [trident.netapp.io], finalized: [TridentBackendConfig], driver: csi.trident.netapp.io}
    - {name: the snapshot controller, charts: [snapshot-controller], groups: [snapshot.storage.k8s.io], finalized: [VolumeSnapshot, VolumeSnapshotContent]}
    - {name: Velero, charts: [velero], groups: [velero.io], finalized: [Restore]}
    - {name: K8up, charts: [k8up], groups: [k8up.io]}
    - {name: the EBS driver, charts: [aws-ebs-csi-driver], driver: ebs.csi.aws.com, default_storage: true}
    - {name: the EFS driver, charts: [aws-efs-csi-driver], driver: efs.csi.aws.com}
    - {name: the FSx driver, charts: [aws-fsx-csi-driver], driver: fsx.csi.aws.com}
    - {name: the Mountpoint driver, charts: [aws-mountpoint-s3-csi-driver], driver: s3.csi.aws.com}
    - {name: the NFS driver, charts: [csi-driver-nfs], driver: nfs.csi.k8s.io}
    - {name: the SMB driver, charts: [csi-driver-smb], driver: smb.csi.k8s.io}
    - {name: the Hetzner driver, charts: [hcloud-csi], driver: csi.hetzner.cloud, default_storage: true}
    - {name: the Cinder driver, charts: [openstack-cinder-csi], driver: cinder.csi.openstack.org, default_storage: true}
    - {name: the Azure Disk driver, charts: [azuredisk-csi-driver], driver: disk.csi.azure.com}
    - {name: the Azure File driver, charts: [azurefile-csi-driver], driver: file.csi.azure.com}
    - {name: the Proxmox driver, charts: [proxmox-csi-plugin], driver: csi.proxmox.sinextra.dev}

    # Data
    - {name: Strimzi, charts: [strimzi-kafka-operator], groups: ["*.strimzi.io"], finalized: [KafkaTopic]}
    - {name: Confluent for Kubernetes, charts: [confluent-for-kubernetes], groups: [platform.confluent.io], finalized: ["*"]}
    - {name: CloudNativePG, charts: [cloudnative-pg], groups: [postgresql.cnpg.io], finalized: [Database, Publication, Subscription]}
    - {name: the Postgres operator, charts: [postgres-operator], groups: [acid.zalan.do]}
    - {name: PGO, charts: [pgo], groups: [postgres-operator.crunchydata.com], finalized: [PostgresCluster]}
    - {name: the Percona operator, charts: [pxc-operator], groups: [pxc.percona.com]}
    - {name: the Percona operator, charts: [psmdb-operator], groups: [psmdb.percona.com]}
    - {name: the MySQL operator, charts: [mysql-operator], groups: [mysql.oracle.com, mysql.presslabs.org], finalized: [InnoDBCluster, MysqlCluster]}
    - {name: the MariaDB operator, charts: [mariadb-operator], groups: [k8s.mariadb.com], finalized: [Database, User, Grant]}
    - {name: the MongoDB operator, charts: [community-operator, mongodb-kubernetes], groups: [mongodbcommunity.mongodb.com]}
    - {name: ECK, charts: [eck-operator], groups: &elastic ["*.k8s.elastic.co"]}
    - {name: ECK, charts: [eck-operator-crds], groups: *elastic, definitions_only: true}
    - {name: an Elasticsearch cluster, charts: [eck-elasticsearch, eck-stack], makes: [{apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch}]}
    - {name: the RabbitMQ operator, charts: [rabbitmq-cluster-operator], groups: [rabbitmq.com], finalized: ["*"]}
    - {name: the ClickHouse operator, charts: [altinity-clickhouse-operator], groups: ["*.altinity.com"], finalized: [ClickHouseInstallation]}
    - {name: the Redis operator, charts: [redis-operator], groups: [redis.redis.opstreelabs.in, databases.spotahome.com]}
    - {name: the MinIO operator, charts: [minio-operator], groups: ["*.min.io"]}
    - {name: the Flink operator, charts: [flink-kubernetes-operator], groups: [flink.apache.org], finalized: ["*"]}
    - {name: the Spark operator, charts: [spark-operator], groups: [sparkoperator.k8s.io]}
    - {name: KubeRay, charts: [kuberay-operator], groups: [ray.io], finalized: [RayJob]}

    # Observability
    - {name: the Prometheus operator, charts: [kube-prometheus-stack, kube-prometheus, prometheus-operator], groups: [monitoring.coreos.com]}
    - {name: the Prometheus operator, charts: [prometheus-operator-crds], groups: [monitoring.coreos.com], definitions_only: true}
    - {name: the VictoriaMetrics operator, charts: [victoria-metrics-operator], groups: &victoria [operator.victoriametrics.com], finalized: ["*"]}
    - {name: the VictoriaMetrics operator, charts: [victoria-metrics-k8s-stack], groups: *victoria, finalized: ["*"], fills_namespace: agents and stores}
    - {name: the Grafana operator, charts: [grafana-operator], groups: [grafana.integreatly.org], finalized: ["Grafana?*"]}
    - {name: the OpenTelemetry operator, charts: [opentelemetry-operator], groups: [opentelemetry.io], finalized: [OpenTelemetryCollector]}
    - {name: the Jaeger operator, charts: [jaeger-operator], groups: [jaegertracing.io]}
    - {name: the Datadog operator, charts: [datadog-operator], groups: [datadoghq.com], finalized: ["*"]}
    - {name: the Dynatrace operator, charts: [dynatrace-operator], groups: [dynatrace.com]}
    - {name: the Logging operator, charts: [logging-operator], groups: ["logging*.banzaicloud.io"]}
    - {name: the Fluent operator, charts: [fluent-operator], groups: ["*.fluent.io"]}

    # Runtimes
    - {name: the Knative operator, charts: [knative-operator], groups: ["*.knative.dev"], finalized: ["Knative*"]}
    - {name: KServe, charts: [kserve, kserve-resources], groups: [serving.kserve.io], finalized: [InferenceService]}
    - {name: KServe, charts: [kserve-crd], groups: [serving.kserve.io], definitions_only: true}
    - {name: Dapr, charts: [dapr], groups: [dapr.io]}
    - {name: Agones, charts: [agones], groups: [agones.dev, "*.agones.dev"], finalized: [GameServer], lingering: [Fleet], uninstall_job: true}
    - {name: the GPU operator, charts: [gpu-operator], groups: [nvidia.com]}
    - {name: the Keycloak operator, charts: [keycloak-operator], groups: [k8s.keycloak.org]}
    - {name: the Teleport operator, charts: [teleport-operator], groups: [resources.teleport.dev], finalized: ["*"]}
