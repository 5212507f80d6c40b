# Each gets a new id, and loses what was granted to the old one. Ordinary groups are left out, as they come and go.
rows:
  azuread_application: {what: application}
  azuread_application_registration: {what: application}
  azuread_group: {what: group, argument: assignable_to_role, pattern: ^true$}
  azuread_user: {what: user}
