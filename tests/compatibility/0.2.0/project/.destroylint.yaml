extends: shared.yaml
select: [team-*, change-deletes-data, change-recreates-same-thing]
policies: own
fail_on: error
modules:
  example/store/team: modules/store
paths:
  - path: app
    permanent: true
    workspace: live
    depends_on: base
    allow_destroy: aws_s3_bucket.old
