rows:
  "github_*_secret": {arguments: [plaintext_value, encrypted_value]}
