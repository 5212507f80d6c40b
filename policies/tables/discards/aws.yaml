rows:
  aws_db_instance: {argument: skip_final_snapshot, unless: replicate_source_db}
  aws_default_subnet: {argument: force_destroy, takes: "deletes the account's default subnet, which it only adopted"}
  aws_default_vpc: {argument: force_destroy, takes: "deletes the account's default VPC, which it only adopted"}
  aws_docdb_cluster: {argument: skip_final_snapshot}
  aws_fsx_data_repository_association: {argument: delete_data_in_filesystem, takes: deletes the linked files from the file system}
  aws_neptune_cluster: {argument: skip_final_snapshot}
  aws_rds_cluster: {argument: skip_final_snapshot, unless: replication_source_identifier}
  aws_redshift_cluster: {argument: skip_final_snapshot}
