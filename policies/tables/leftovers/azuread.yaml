rows:
  azuread_directory_role: {leaves: the role active, remedy: An active role with no members does no harm.}
