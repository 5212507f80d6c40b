"""The schemas of the pinned providers."""

import json

from toolbox import needs, run_tool

PROVIDERS = ("aws", "google", "azurerm", "kubernetes", "helm")
needs_providers = needs("terraform", *(f"terraform-provider-{name}" for name in PROVIDERS))


def read_schemas(folder):
    sources = "".join(f'{name} = {{ source = "hashicorp/{name}" }}\n' for name in PROVIDERS)
    (folder / "main.tf").write_text(f"terraform {{\nrequired_providers {{\n{sources}}}\n}}\n")
    (folder / "built-in.tf").write_text('resource "terraform_data" "any" {}\n')
    run_tool(["terraform", "init"], cwd=folder, check=True)
    printed = run_tool(["terraform", "providers", "schema", "-json"], cwd=folder, check=True).stdout
    schemas = {"provider": {}, "resource": {}, "data": {}, "ephemeral": {}}
    for source, schema in json.loads(printed)["provider_schemas"].items():
        schemas["provider"][source.rpartition("/")[2]] = schema["provider"]["block"]
        for kind, key in (("resource", "resource"), ("data", "data_source"), ("ephemeral", "ephemeral_resource")):
            schemas[kind] |= {name: each["block"] for name, each in schema.get(f"{key}_schemas", {}).items()}
    return schemas
