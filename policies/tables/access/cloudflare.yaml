rows:
  cloudflare_record: &record {gives: address, by: name}
  cloudflare_dns_record: *record
