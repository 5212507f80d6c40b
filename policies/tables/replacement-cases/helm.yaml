rows:
  helm_release:
    - {argument: repository, in_place: any}
    - {argument: upgrade_install, in_place: any}
    - {argument: verify, in_place: any}
    - {argument: version, in_place: any}
