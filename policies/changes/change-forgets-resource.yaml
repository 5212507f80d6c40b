id: change-forgets-resource
kind: leak
severity: note
summary: A change takes a resource out of the state and leaves it running

match: {block: [resource, unread], action: forget, where: change.certain}
label: forgets it
variants:
  - when: kept && !(change.imported)
    severity: warning
    message: "{{ change.address }} is under `keep`, and after this change no root manages it."
    fix: Add an import block for it to the root that takes it over.
  - message: "{{ change.address }} leaves the state and keeps running."
    fix: Import it where it is managed from now on, or delete it by hand when it has had its day.

why: |
  A `removed` block with `destroy = false` hands an object over. If no root takes it, nothing protects, updates or deletes it.
remedy: |
  Import it into another root.
evidence: reproduced

tests:
  - name: forgotten
    expect: {aws_sqs_queue.a: note}
    base: resource "aws_sqs_queue" "a" {}
    hcl: &removed |
      removed {
        from = aws_sqs_queue.a
        lifecycle { destroy = false }
      }
  - name: applied-long-ago
    expect: clean
    base: *removed
    hcl: *removed
  - name: kept
    keep: aws_sqs_queue.a
    expect: {aws_sqs_queue.a: warning}
    base: resource "aws_sqs_queue" "a" {}
    hcl: *removed
