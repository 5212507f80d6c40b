# What can outlive an instance. The EKS node groups share this file.
resource "aws_launch_template" "this" {
  dynamic "block_device_mappings" {
    for_each = var.block_device_mappings == null ? [] : var.block_device_mappings

    content {
      ebs {
        delete_on_termination = try(block_device_mappings.value.ebs.delete_on_termination, null)
      }
    }
  }

  dynamic "network_interfaces" {
    for_each = var.network_interfaces == null ? [] : var.network_interfaces

    content {
      network_interface_id  = try(network_interfaces.value.network_interface_id, null)
      delete_on_termination = try(network_interfaces.value.delete_on_termination, null)
    }
  }
}
