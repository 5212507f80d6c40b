id: azure-required-nsg-rule-removed-first
kind: blocker
severity: warning
summary: A rule that Bastion or Application Gateway needs is deleted while its group is still attached

match: {type: azurerm_subnet_network_security_group_association}
with:
  group:
    block: [resource, data]
    type: azurerm_network_security_group
    where: refers_to(resource.args.network_security_group_id, @)
collect:
  unordered:
    type: azurerm_network_security_rule
    where:
      - refers_to(args.network_security_group_name, group) || same(args.network_security_group_name, group.args.name)
      - lower(args.access) == 'allow' && !destroyed_before(resource, @)
label: still attached when the rules are deleted
related:
  rules: cannot be deleted before the association
order: {then: rules}
fix:
  description: Make {{ resource }} depend on {{ rules }}.
  safety: safe
  apply_first: true
variants:
  - with:
      subnet:
        block: [resource, data]
        type: azurerm_subnet
        where: ["refers_to(resource.args.subnet_id, @)", "args.name == 'AzureBastionSubnet'"]
    let: {rules: unordered}
    when: rules
    message: >-
      {{ rules }} can be deleted while {{ group }} is still on the Bastion subnet, which fails with
      "NetworkSecurityGroupNotCompliantForAzureBastionSubnet".
  - with:
      gateway:
        type: azurerm_application_gateway
        where:
          - same(args.gateway_ip_configuration[*].subnet_id, resource.args.subnet_id)
          - ends_with(args.sku.tier, '_v2') || ends_with(args.sku.name, '_v2')
    let:
      rules: >-
        unordered[?lower(args.direction) == 'inbound' && !destroyed_before(gateway, @)
                   && contains([args.destination_port_range, args.destination_port_ranges][], '65200-65535')]
    when: rules
    message: >-
      {{ rules }} can be deleted while {{ gateway }} still needs it, which fails with
      "ApplicationGatewaySubnetInboundTrafficBlockedByNetworkSecurityGroup".

why: |
  Azure checks a group's rules against the service in its subnet at every change. Separate rules and the association both
  depend only on the group, so they are deleted at the same time. A second run usually works.
remedy: Add `depends_on` from the association to the rules, and apply. Inline `security_rule` blocks are not affected.
errors:
  - NetworkSecurityGroupNotCompliantForAzureBastionSubnet
  - ApplicationGatewaySubnetInboundTrafficBlockedByNetworkSecurityGroup
recovery: >-
  Destroy again: the rule can go once the group is off the subnet.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5232
  - https://github.com/MicrosoftDocs/azure-docs/issues/92293

tests:
  - name: gateway-needs-its-management-ports
    expect: azurerm_subnet_network_security_group_association.edge
    files:
      network.tf: &network |
        resource "azurerm_subnet" "edge" { name = "edge" }
        resource "azurerm_network_security_group" "edge" {}
        resource "azurerm_subnet_network_security_group_association" "edge" {
          subnet_id                 = azurerm_subnet.edge.id
          network_security_group_id = azurerm_network_security_group.edge.id
        }
        resource "azurerm_network_security_rule" "manager" {
          network_security_group_name = azurerm_network_security_group.edge.name
          direction                   = "Inbound"
          access                      = "Allow"
          destination_port_range      = "65200-65535"
        }
      gateway.tf: |
        resource "azurerm_application_gateway" "edge" {
          sku { tier = "WAF_v2" }
          gateway_ip_configuration { subnet_id = azurerm_subnet.edge.id }
        }
  - name: gateway-goes-first
    expect: clean
    files:
      network.tf: *network
      gateway.tf: |
        resource "azurerm_application_gateway" "edge" {
          sku { tier = "WAF_v2" }
          gateway_ip_configuration { subnet_id = azurerm_subnet.edge.id }
          depends_on = [azurerm_network_security_rule.manager]
        }
  - name: bastion-rule-unordered
    expect: {azurerm_subnet_network_security_group_association.edge: warning}
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        resource "azurerm_subnet" "bastion" {
          name                 = "AzureBastionSubnet"
          resource_group_name  = "rg-app"
          virtual_network_name = "vnet-app"
          address_prefixes     = ["10.0.1.0/24"]
        }

        resource "azurerm_network_security_group" "edge" {
          name                = "edge"
          location            = "westeurope"
          resource_group_name = "rg-app"
        }

        resource "azurerm_subnet_network_security_group_association" "edge" {
          subnet_id                 = azurerm_subnet.bastion.id
          network_security_group_id = azurerm_network_security_group.edge.id
        }
      rules.tf: |
        resource "azurerm_network_security_rule" "manager" {
          name                        = "gateway-manager"
          resource_group_name         = "rg-app"
          network_security_group_name = azurerm_network_security_group.edge.name
          priority                    = 100
          direction                   = "Inbound"
          access                      = "Allow"
          protocol                    = "Tcp"
          source_address_prefix       = "GatewayManager"
          source_port_range           = "*"
          destination_address_prefix  = "*"
          destination_port_range      = "443"
        }
  - name: association-depends-on-rule
    expect: clean
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        resource "azurerm_subnet" "bastion" {
          name                 = "AzureBastionSubnet"
          resource_group_name  = "rg-app"
          virtual_network_name = "vnet-app"
          address_prefixes     = ["10.0.1.0/24"]
        }

        resource "azurerm_network_security_group" "edge" {
          name                = "edge"
          location            = "westeurope"
          resource_group_name = "rg-app"
        }

        resource "azurerm_subnet_network_security_group_association" "edge" {
          subnet_id                 = azurerm_subnet.bastion.id
          network_security_group_id = azurerm_network_security_group.edge.id

          depends_on = [azurerm_network_security_rule.manager]
        }
      rules.tf: |
        resource "azurerm_network_security_rule" "manager" {
          name                        = "gateway-manager"
          resource_group_name         = "rg-app"
          network_security_group_name = azurerm_network_security_group.edge.name
          priority                    = 100
          direction                   = "Inbound"
          access                      = "Allow"
          protocol                    = "Tcp"
          source_address_prefix       = "GatewayManager"
          source_port_range           = "*"
          destination_address_prefix  = "*"
          destination_port_range      = "443"
        }
  - name: ordinary-subnet
    expect: clean
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        resource "azurerm_subnet" "web" {
          name                 = "web"
          resource_group_name  = "rg-app"
          virtual_network_name = "vnet-app"
          address_prefixes     = ["10.0.1.0/24"]
        }

        resource "azurerm_network_security_group" "edge" {
          name                = "edge"
          location            = "westeurope"
          resource_group_name = "rg-app"
        }

        resource "azurerm_subnet_network_security_group_association" "edge" {
          subnet_id                 = azurerm_subnet.web.id
          network_security_group_id = azurerm_network_security_group.edge.id
        }
      rules.tf: |
        resource "azurerm_network_security_rule" "manager" {
          name                        = "gateway-manager"
          resource_group_name         = "rg-app"
          network_security_group_name = azurerm_network_security_group.edge.name
          priority                    = 100
          direction                   = "Inbound"
          access                      = "Allow"
          protocol                    = "Tcp"
          source_address_prefix       = "GatewayManager"
          source_port_range           = "*"
          destination_address_prefix  = "*"
          destination_port_range      = "443"
        }
