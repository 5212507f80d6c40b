rows:
  kubernetes_persistent_volume: {argument: spec.persistent_volume_reclaim_policy, forgets: Retain, deletes: Delete, leaves: the disk behind it}
  kubernetes_persistent_volume_v1: {argument: spec.persistent_volume_reclaim_policy, forgets: Retain, deletes: Delete, leaves: the disk behind it}
  kubernetes_storage_class: {argument: reclaim_policy, forgets: Retain, deletes: Delete, leaves: the volumes that were made from it}
  kubernetes_storage_class_v1: {argument: reclaim_policy, forgets: Retain, deletes: Delete, leaves: the volumes that were made from it}
