rows:
  "vault_*": {arguments: [data_json, data_json_wo]}
