rows:
  aws_athena_workgroup:
    argument: name
    pattern: ^primary$
    because: every account keeps its primary workgroup
    remedy: Use a workgroup of another name, or forget this one with a removed block that has destroy = false.
  aws_db_instance:
    argument: final_snapshot_identifier
    unless: skip_final_snapshot
    blocks: aws_db_option_group
    by: option_group_name
    because: the final snapshot of its database goes on using it
    remedy: Set skip_destroy = true on the option group, or skip_final_snapshot = true on the database.
    errors: InvalidOptionGroupStateFault.*cannot be deleted because it is in use
    recovery: Delete the snapshots that use the group, or copy them with another group, and destroy again.
  aws_glacier_vault_lock:
    argument: complete_lock
    unless: ignore_deletion_error
    because: a completed vault lock is permanent
    remedy: Set ignore_deletion_error = true and apply, so that destroy only forgets the lock.
  aws_iam_service_linked_role:
    argument: aws_service_name
    pattern: ^(autoscaling|ecs|eks|elasticache|elasticloadbalancing|es|opensearchservice|rds|spot)\.amazonaws\.com$
    unless: custom_suffix
    likely: true
    because: the whole account shares the role, and it stays while any resource of the service exists
    remedy: Create the role in a stack that stays, or let the service create it.
    errors: aws-service-role/.*unexpected state 'FAILED', wanted target 'SUCCEEDED'
  aws_rds_cluster:
    argument: replication_source_identifier
    unless: global_cluster_identifier
    likely: true
    because: the last instance of a replica cluster cannot go until the cluster is promoted
    remedy: Promote the cluster in a destroy hook that runs before its instances go, or use a global cluster.
    recovery: Run `aws rds promote-read-replica-db-cluster`, and destroy again.
  aws_route53_hosted_zone_dnssec:
    argument: signing_status
    pattern: ^(SIGNING|null)$
    likely: true
    because: signing cannot be turned off while the parent zone has a DS record for it
    remedy: Remove the DS record and wait for its TTL before destroying, or keep the zone in a stack that stays.
    errors: KeySigningKeyInParentDSRecord
