rows:
  oci_identity_compartment: {holds: resources, filled: by-hand, when: enable_delete}
  oci_identity_domains_app: {holds: references, argument: force_delete, filled: by-hand}
  oci_identity_domains_group: {holds: members, argument: force_delete, filled: by-hand}
  oci_identity_domains_user: {holds: memberships, argument: force_delete, filled: by-hand}
  oci_objectstorage_bucket: {holds: objects, filled: by-use, declared: oci_objectstorage_object}
