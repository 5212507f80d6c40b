rows:
  azurerm_cdn_endpoint_custom_domain:
    outlived_by: &records [azurerm_dns_cname_record, aws_route53_record, cloudflare_dns_record, cloudflare_record, google_dns_record_set]
    likely: true
    because: &cname its CNAME record is deleted after it, and Azure refuses while the record points at it
    remedy: &drop Delete the record in a destroy hook that depends on this resource.
    errors: Cannot delete custom domain .* because it is still directly or indirectly
    recovery: &recover Delete the CNAME record by hand, wait for its TTL, and destroy again.
  azurerm_frontdoor:
    outlived_by: *records
    likely: true
    because: *cname
    remedy: *drop
    errors: Cannot delete frontend endpoint .* because it is still directly or indirectly
    recovery: *recover
  azurerm_virtual_machine_extension:
    beside: azurerm_dev_test_global_vm_shutdown_schedule
    by: virtual_machine_id
    likely: true
    because: its VM is shut down on a schedule, and extensions can be removed only while it runs
    remedy: Start the VM in a destroy hook on the extension.
    recovery: Start the VM, or drop the extension with `terraform state rm`, as it goes with the VM. Then destroy again.
