rows:
  databricks_catalog: {what: catalog, unless: [connection_name, share_name]}
  databricks_metastore: {what: metastore}
  databricks_mws_workspaces: {what: workspace}
  databricks_schema: {what: schema}
  databricks_sql_table: {what: table, unless: [view_definition, storage_location]}
  databricks_volume: {what: volume, unless: storage_location}
