# Each gets a new id, and loses what was granted to the old one. Groups are left out, as they come and go.
rows:
  azuread_application: {what: application}
  azuread_application_registration: {what: application}
  azuread_user: {what: user}
