rows:
  azapi_resource:
    - {what: storage account, argument: type, pattern: (?i)^Microsoft.Storage/storageAccounts@}
    - {what: container, argument: type, pattern: (?i)^Microsoft.Storage/.*/(containers|shares)@}
    - {what: vault, argument: type, pattern: (?i)^Microsoft.(KeyVault|RecoveryServices)/vaults@}
    - {what: database server, argument: type, pattern: (?i)^Microsoft.(DBfor\w+/flexibleServers|Sql/servers|DocumentDB/databaseAccounts)@}
    - {what: database, argument: type, pattern: (?i)^Microsoft.(DBfor\w+|Sql)/\w+/databases@}
    - {what: disk, argument: type, pattern: (?i)^Microsoft.Compute/disks@}
    - {what: registry, argument: type, pattern: (?i)^Microsoft.ContainerRegistry/registries@}
    - {what: cluster, argument: type, pattern: (?i)^Microsoft.ContainerService/managedClusters@}
