source: Azure/aks/azurerm
repository: github.com/Azure/terraform-azurerm-aks
versions:
  - range: ">= 11.0.0, < 12.0.0"
    files: [main.tf]
    providers: {azurerm: ">= 4.16.0, < 5.0"}
  - range: ">= 10.0.0, < 11.0.0"
    files: [main.tf]
    providers: {azurerm: ">= 3.107.0, < 4.0"}
