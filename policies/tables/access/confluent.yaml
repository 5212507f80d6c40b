rows:
  confluent_role_binding: {gives: role, by: principal}
