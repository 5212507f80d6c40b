rows:
  aws_vpc:
    leftovers: load balancers and their security groups
    errors: ['DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted', 'has some mapped public address']
    recovery: Delete the load balancers, instances and k8s-* security groups that are still in the VPC, then destroy again.
