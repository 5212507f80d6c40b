rows:
  oci_core_vcn:
    leftovers: load balancers
    errors: ['The Subnet .* references the (service )?VNIC']
    recovery: Delete the load balancer that owns the VNIC in the error, then destroy again.
