summary: Google types that have no deletion_policy, and so ignore that of their provider block
columns: {}
