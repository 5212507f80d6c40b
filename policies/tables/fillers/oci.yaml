rows:
  oci_objectstorage_preauthrequest:
    {container: oci_objectstorage_bucket, by: bucket, when: access_type, matches: ^AnyObject(Read)?Write$, leaves: the objects that it lets others upload}
