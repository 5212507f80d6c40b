rows:
  aws_eks_addon:
    - {name: the VPC CNI, charts: [vpc-cni], pods_need: their network}
    - {name: kube-proxy, charts: [kube-proxy], pods_need: their way to Services}
    - {name: the Pod Identity agent, charts: [eks-pod-identity-agent], pods_need: their AWS credentials}
    - {name: CoreDNS, charts: [coredns], pods_need: DNS}
    - {name: the EBS driver, charts: [aws-ebs-csi-driver], driver: ebs.csi.aws.com, default_storage: true}
    - {name: the EFS driver, charts: [aws-efs-csi-driver], driver: efs.csi.aws.com}
    - {name: the FSx driver, charts: [aws-fsx-csi-driver], driver: fsx.csi.aws.com}
    - {name: the Mountpoint driver, charts: [aws-mountpoint-s3-csi-driver], driver: s3.csi.aws.com}
    - {name: the snapshot controller, charts: [snapshot-controller], groups: [snapshot.storage.k8s.io], finalized: [VolumeSnapshot, VolumeSnapshotContent]}
    - {name: the OpenTelemetry operator, charts: [adot], groups: [opentelemetry.io], finalized: [OpenTelemetryCollector]}
    - {name: cert-manager, charts: [cert-manager], groups: [cert-manager.io, acme.cert-manager.io], finalized: [Challenge]}
