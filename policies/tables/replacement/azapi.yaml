rows:
  azapi_resource:
    - {argument: name, computed: true}
    - {argument: parent_id, computed: true}
    - {argument: location, computed: true, ignores: [case, spaces]}
