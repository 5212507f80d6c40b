commands: [check, changes, init, order, teardown, rules, explain, schema, hook]
json:
  - changes --base HEAD --format json
  - check --base HEAD --format json --only-new --fail-on-unread --tool terraform
  - explain --log failed.log app --format json
diffs: [check --base HEAD --diff]
# Only the key is promised of wording, and of what differs from run to run.
free: '(\.(base|message|reason|severity_reason|label|description|recovery|prevention|summary|version)) = .*'
