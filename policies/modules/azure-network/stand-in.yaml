source: Azure/network/azurerm
repository: github.com/Azure/terraform-azurerm-network
versions:
  - range: ">= 5.0.0, < 6.0.0"
    files: [main.tf]
    providers: {azurerm: ">= 3.0, < 4.0"}
