rows:
  grafana_contact_point: {errors: ["contact point .* (in use|used) by"]}
  grafana_mute_timing: {}
