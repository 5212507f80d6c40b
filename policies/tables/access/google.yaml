rows:
  google_project_service: {gives: api, which: service}
  google_project_iam_member: &member {gives: role, by: member, which: role}
  google_project_iam_binding: {gives: role, by: members, which: role}
  google_folder_iam_member: *member
  google_organization_iam_member: *member
  google_service_account_iam_member: &account {gives: impersonation, by: service_account_id, which: role}
  google_service_account_iam_binding: *account
  google_compute_subnetwork_iam_member: &subnetwork {gives: subnetwork, by: subnetwork, which: role}
  google_compute_subnetwork_iam_binding: *subnetwork
  google_sql_user: {gives: identity, by: name}
