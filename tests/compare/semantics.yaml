# Each `before` was applied and each `after` planned with Terraform 1.15.5 and OpenTofu 1.11.5.
- name: add-count-1
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
- name: add-count-2
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
      }
- name: add-count-0
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 0
      }
- name: drop-count-2
  changes:
  - delete terraform_data.a[1]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
      }
- name: add-for-each
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
      }
- name: count-to-for-each-0
  changes:
  - delete terraform_data.a[0]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["0"])
      }
- name: drop-for-each
  changes:
  - delete terraform_data.a["x"]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
      }
- name: add-count-module
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: add-count-module-tofu
  tool: tofu
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: drop-count-module
  changes:
  - delete module.x[0].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: drop-count-module-tofu
  tool: tofu
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: add-count-inside-module
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
- name: rename-count-whole-moved
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        count = 1
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: rename-count-moved-to-0
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        count = 1
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b[0]
      }
- name: old-moved-then-add-count
  changes:
  - delete terraform_data.b
  before:
    main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        count = 1
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: module-moved-count-inside
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "y" {
        source = "./m"
      }
      moved {
        from = module.x
        to   = module.y
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
- name: rename
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
      }
- name: moved-chain
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "c" {
      }
      moved {
        from = terraform_data.b
        to   = terraform_data.c
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: moved-keeps-keys
  changes:
  - delete terraform_data.a["y"]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x", "y"])
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        for_each = toset(["x"])
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: moved-source-still-declared
  gate: error
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: moved-target-undeclared
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.typo
      }
- name: moved-source-typo
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.typo
        to   = terraform_data.b
      }
- name: moved-target-occupied
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: moved-swap
  gate: error
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.b
        to   = terraform_data.a
      }
- name: moved-two-into-one
  gate: error
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "c" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.c
      }
      moved {
        from = terraform_data.b
        to   = terraform_data.c
      }
- name: moved-and-force-new
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        triggers_replace = 2
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: module-rename
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "y" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: module-moved
  changes: []
  before:
    main.tf: |
      module "x" {
        source   = "./m"
        for_each = toset(["k"])
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "y" {
        source   = "./m"
        for_each = toset(["k"])
      }
      moved {
        from = module.x
        to   = module.y
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: module-moved-to-key
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source   = "./m"
        for_each = toset(["k"])
      }
      moved {
        from = module.x
        to   = module.x["k"]
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: into-module
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
      }
      moved {
        from = terraform_data.a
        to   = module.x.terraform_data.a
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: moved-inside-module-each-instance
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 2
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 2
      }
    m/main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: module-moved-inner-moved
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "y" {
        source = "./m"
      }
      moved {
        from = module.x
        to   = module.y
      }
    m/main.tf: |
      resource "terraform_data" "b" {
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
- name: module-source-changed
  changes: []
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      module "x" {
        source = "./n"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
    n/main.tf: |
      resource "terraform_data" "a" {
      }
- name: cross-type-null-to-data
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 1 }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
        triggers_replace = { k = "1", j = "1" }
      }
      moved {
        from = null_resource.a
        to   = terraform_data.a
      }
- name: cross-type-null-to-data-input
  changes:
  - replace null_resource.a
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 1 }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
      }
      moved {
        from = null_resource.a
        to   = terraform_data.a
      }
- name: removed-false
  changes:
  - forget terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = false
        }
      }
- name: removed-true
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = true
        }
      }
- name: removed-bare
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
      }
- name: removed-bare-tofu
  tool: tofu
  changes:
  - forget terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
      }
- name: removed-true-hook
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = true
        }
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: removed-false-hook
  changes:
  - forget terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = false
        }
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: removed-bare-hook
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: removed-bare-hook-tofu
  tool: tofu
  changes:
  - forget terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: removed-module-false
  changes:
  - forget module.x[0].terraform_data.a
  - forget module.x[1].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 2
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      removed {
        from = module.x
        lifecycle {
          destroy = false
        }
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
- name: removed-inside-deleted-module
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: ''
    m/main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = false
        }
      }
- name: moved-then-removed
  changes:
  - forget terraform_data.a[1]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
      moved {
        from = terraform_data.a[1]
        to   = terraform_data.gone
      }
      removed {
        from = terraform_data.gone
        lifecycle {
          destroy = false
        }
      }
- name: rename-import
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
      }
      import {
        to = terraform_data.b
        id = "x"
      }
- name: prevent-destroy-block-deleted
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: ''
- name: prevent-destroy-renamed
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "b" {
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-module-deleted
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: ''
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-count-reduced
  gate: error
  changes:
  - delete terraform_data.a[1]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-key-dropped
  gate: error
  changes:
  - delete terraform_data.a["y"]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x", "y"])
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-to-for-each
  gate: error
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-module-count-reduced
  gate: error
  changes:
  - delete module.x[1].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 2
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-module-count-0
  gate: error
  changes:
  - delete module.x[0].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 0
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-module-key-renamed
  gate: error
  changes:
  - delete module.x["k"].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source   = "./m"
        for_each = toset(["k"])
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      module "x" {
        source   = "./m"
        for_each = toset(["j"])
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-replace
  gate: error
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-lifted-with-replace
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
- name: prevent-destroy-added-with-replace
  gate: error
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
        lifecycle {
          prevent_destroy = true
        }
      }
- name: prevent-destroy-removed-true
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    main.tf: |
      removed {
        from = terraform_data.a
        lifecycle {
          destroy = true
        }
      }
- name: replace-triggered-by-resource-updated
  changes:
  - replace terraform_data.b
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
- name: replace-triggered-by-id-updated
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a.id]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a.id]
        }
      }
- name: replace-triggered-by-id-replaced
  changes:
  - replace terraform_data.a
  - replace terraform_data.b
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a.id]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a.id]
        }
      }
- name: replace-triggered-by-instance-added
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
- name: replace-triggered-by-instance-dropped
  changes:
  - delete terraform_data.a[1]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
- name: replace-triggered-by-other-instance
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
        input = count.index
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a[0]]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 2
        input = count.index * 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a[0]]
        }
      }
- name: replace-triggered-by-newly-added
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "b" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
- name: replace-triggered-by-under-ignore-all
  changes:
  - replace terraform_data.b
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input = 1
      }
      resource "terraform_data" "b" {
        lifecycle {
          ignore_changes       = all
          replace_triggered_by = [terraform_data.a]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input = 2
      }
      resource "terraform_data" "b" {
        lifecycle {
          ignore_changes       = all
          replace_triggered_by = [terraform_data.a]
        }
      }
- name: ignore-force-new
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
        lifecycle {
          ignore_changes = [triggers_replace]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
        lifecycle {
          ignore_changes = [triggers_replace]
        }
      }
- name: ignore-added-with-change
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
        lifecycle {
          ignore_changes = [triggers_replace]
        }
      }
- name: ignore-all
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 1 }
        lifecycle {
          ignore_changes = all
        }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 2, j = 1 }
        lifecycle {
          ignore_changes = all
        }
      }
- name: ignore-one-key-same
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 1 }
        lifecycle {
          ignore_changes = [triggers["k"]]
        }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 2, j = 1 }
        lifecycle {
          ignore_changes = [triggers["k"]]
        }
      }
- name: ignore-one-key-other
  changes:
  - replace null_resource.a
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 1 }
        lifecycle {
          ignore_changes = [triggers["k"]]
        }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = 1, j = 2 }
        lifecycle {
          ignore_changes = [triggers["k"]]
        }
      }
- name: ignored-value-read-downstream
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input = 1
        lifecycle {
          ignore_changes = [input]
        }
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.input
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input = 2
        lifecycle {
          ignore_changes = [input]
        }
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.input
      }
- name: cascade-id
  changes:
  - replace terraform_data.a
  - replace terraform_data.b
  - replace terraform_data.c
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
      }
      resource "terraform_data" "c" {
        triggers_replace = terraform_data.b.id
      }
      resource "terraform_data" "u" {
        input = terraform_data.a.id
      }
      resource "terraform_data" "v" {
        triggers_replace = terraform_data.u.id
      }
      resource "terraform_data" "d" {
        depends_on = [terraform_data.a]
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
      }
      resource "terraform_data" "c" {
        triggers_replace = terraform_data.b.id
      }
      resource "terraform_data" "u" {
        input = terraform_data.a.id
      }
      resource "terraform_data" "v" {
        triggers_replace = terraform_data.u.id
      }
      resource "terraform_data" "d" {
        depends_on = [terraform_data.a]
      }
- name: cascade-configured-vs-computed
  changes:
  - replace terraform_data.a
  - replace terraform_data.c
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input            = "n"
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.input
      }
      resource "terraform_data" "c" {
        triggers_replace = terraform_data.a.output
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input            = "n"
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.input
      }
      resource "terraform_data" "c" {
        triggers_replace = terraform_data.a.output
      }
- name: cascade-ignored
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
        lifecycle {
          ignore_changes = [triggers_replace]
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
        lifecycle {
          ignore_changes = [triggers_replace]
        }
      }
- name: cascade-from-rename
  changes:
  - delete terraform_data.a
  - replace terraform_data.b
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
      }
  after:
    main.tf: |
      resource "terraform_data" "z" {
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.z.id
      }
- name: cascade-moved
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.a.id
      }
  after:
    main.tf: |
      resource "terraform_data" "z" {
      }
      resource "terraform_data" "b" {
        triggers_replace = terraform_data.z.id
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.z
      }
- name: cascade-for-each
  changes:
  - replace terraform_data.a
  - replace terraform_data.b["k"]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        input            = "n"
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        for_each         = toset(["k"])
        triggers_replace = terraform_data.a.id
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        input            = "n"
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        for_each         = toset(["k"])
        triggers_replace = terraform_data.a.id
      }
- name: cascade-data-deferred
  changes:
  - replace module.x.terraform_data.b
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
        input = 1
      }
      module "x" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      data "null_data_source" "d" {
        inputs = { k = "same" }
      }
      resource "terraform_data" "b" {
        triggers_replace = data.null_data_source.d.outputs["k"]
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
        input = 2
      }
      module "x" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      data "null_data_source" "d" {
        inputs = { k = "same" }
      }
      resource "terraform_data" "b" {
        triggers_replace = data.null_data_source.d.outputs["k"]
      }
- name: cascade-data-deferred-by-create
  changes:
  - replace module.x.terraform_data.b
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
        count = 1
      }
      module "x" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      data "null_data_source" "d" {
        inputs = { k = "same" }
      }
      resource "terraform_data" "b" {
        triggers_replace = data.null_data_source.d.outputs["k"]
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "terraform_data" "a" {
        count = 2
      }
      module "x" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      data "null_data_source" "d" {
        inputs = { k = "same" }
      }
      resource "terraform_data" "b" {
        triggers_replace = data.null_data_source.d.outputs["k"]
      }
- name: count-list-shift
  changes:
  - delete terraform_data.a[2]
  - replace terraform_data.a[0]
  - replace terraform_data.a[1]
  before:
    main.tf: |
      resource "terraform_data" "a" {
        count            = length(["x", "y", "z"])
        triggers_replace = ["x", "y", "z"][count.index]
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count            = length(["y", "z"])
        triggers_replace = ["y", "z"][count.index]
      }
- name: same-value-rewritten
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      resource "null_resource" "a" {
        triggers = { k = "1", j = 1 }
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      locals { v = 1 }
      resource "null_resource" "a" {
        triggers = { k = local.v, j = 1 }
      }
- name: module-with-provider-deleted
  gate: error
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
    m/main.tf: ''
- name: module-with-empty-provider-deleted
  gate: error
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {}
      resource "null_resource" "a" {
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
    m/main.tf: ''
- name: module-with-provider-removed-false
  gate: error
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      removed {
        from = module.x
        lifecycle {
          destroy = false
        }
      }
    m/main.tf: ''
- name: module-with-provider-moved
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      module "y" {
        source = "./m"
      }
      moved {
        from = module.x
        to   = module.y
      }
    m/main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
- name: alias-deleted-with-resource
  gate: error
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
- name: alias-switched
  changes: []
  before:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "p"
      }
      resource "null_resource" "a" {
        provider = null.p
      }
  after:
    main.tf: |
      terraform {
        required_providers {
          null = { source = "registry.terraform.io/hashicorp/null" }
        }
      }
      provider "null" {
        alias = "q"
      }
      resource "null_resource" "a" {
        provider = null.q
      }
- name: hook-block-deleted
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: ''
- name: hook-count-0
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 0
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: hook-added-with-count-0
  changes:
  - delete terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        count = 0
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: hook-removed-with-replace
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
- name: hook-module-count-0
  changes:
  - delete module.x[0].terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 1
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 0
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: hook-module-deleted
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: ''
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: hook-module-gains-count
  changes:
  - delete module.x.terraform_data.a
  before:
    main.tf: |
      module "x" {
        source = "./m"
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      module "x" {
        source = "./m"
        count  = 0
      }
    m/main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
- name: hook-text-edited
  changes: []
  before:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK"
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "touch HOOK "
        }
      }
- name: create-before-destroy-inherited
  changes:
  - replace terraform_data.a
  before:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 1
      }
      resource "terraform_data" "b" {
        input = terraform_data.a.id
        lifecycle {
          create_before_destroy = true
        }
      }
  after:
    main.tf: |
      resource "terraform_data" "a" {
        triggers_replace = 2
      }
      resource "terraform_data" "b" {
        input = terraform_data.a.id
        lifecycle {
          create_before_destroy = true
        }
      }
