id: database-access-destroyed-early
kind: blocker
severity: note
nature: accident
summary: The rule that admits Terraform to a database server is deleted before the roles and databases in it

match:
  type:
    - aws_db_instance
    - aws_rds_cluster
    - azurerm_mysql_flexible_server
    - azurerm_postgresql_flexible_server
let:
  groups: referents(args.vpc_security_group_ids)
collect:
  group_rules:
    role: ingress-rule
    where:
      - refers_to(args.security_group_id, groups)
      - admits_addresses(@) && (admits_port(@, `5432`) || admits_port(@, `3306`))
  firewall_rules:
    type: [azurerm_mysql_flexible_server_firewall_rule, azurerm_postgresql_flexible_server_firewall_rule]
    where: refers_to([args.server_id, args.server_name], resource)
  objects:
    role: database-object
    as: object
    where:
      - refers_to([provider.args.host, provider.args.endpoint], resource)
      - "!any(map(&destroyed_before(object, @), [group_rules, firewall_rules][]))"
when: (group_rules || firewall_rules) && objects
at: "[group_rules, firewall_rules][]"
label: nothing holds this rule back
message: >-
  {{ group_rules + firewall_rules }} can be deleted before {{ objects }}. If Terraform reaches {{ resource }} through it,
  those deletes time out, and so does the refresh of the next run.
related:
  objects: can be deleted after the server is closed
order: {first: objects, then: [group_rules, firewall_rules]}
fix:
  description: "{{ order_before(objects, group_rules + firewall_rules) }}."
  safety: safe

why: |
  A database provider refers to the server's address, and the server to its security group, but nothing refers to the
  rule that lets the provider in. It is among the first things to be destroyed.
remedy: |
  Make the roles, grants and databases depend on the rule.
evidence: reports
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-security-group/issues/140

tests:
  - name: security-group-rule
    expect: {aws_security_group_rule.office: note}
    hcl: |
      resource "aws_security_group" "db" {}
      resource "aws_security_group_rule" "office" {
        type              = "ingress"
        security_group_id = aws_security_group.db.id
        cidr_blocks       = ["192.0.2.0/24"]
        from_port         = 5432
        to_port           = 5432
      }
      resource "aws_db_instance" "main" { vpc_security_group_ids = [aws_security_group.db.id] }
      provider "postgresql" { host = aws_db_instance.main.address }
      resource "postgresql_role" "app" {}
  - name: azure-firewall-rule
    ephemeral: true
    expect: {azurerm_mysql_flexible_server_firewall_rule.office: warning}
    hcl: |
      resource "azurerm_mysql_flexible_server" "main" {}
      resource "azurerm_mysql_flexible_server_firewall_rule" "office" { server_name = azurerm_mysql_flexible_server.main.name }
      provider "mysql" { endpoint = "${azurerm_mysql_flexible_server.main.fqdn}:3306" }
      resource "mysql_user" "app" {}
  - name: ordered
    expect: clean
    hcl: |
      resource "azurerm_postgresql_flexible_server" "main" {}
      resource "azurerm_postgresql_flexible_server_firewall_rule" "office" { server_id = azurerm_postgresql_flexible_server.main.id }
      provider "postgresql" { host = azurerm_postgresql_flexible_server.main.fqdn }
      resource "postgresql_role" "app" { depends_on = [azurerm_postgresql_flexible_server_firewall_rule.office] }
