rows:
  digitalocean_vpc:
    leftovers: load balancers
    errors: [Can not delete VPC with members]
    recovery: Delete the load balancers that are still members of the VPC, then destroy again.
