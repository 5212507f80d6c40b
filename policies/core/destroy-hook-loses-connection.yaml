id: destroy-hook-loses-connection
kind: blocker
severity: note
nature: accident
summary: The rule, route or address through which a hook logs in to a machine is deleted before the hook runs

match:
  where: destroy_provisioners[?type == 'remote-exec' || type == 'file']
let:
  machines: >-
    [[@], referents([args.triggers, args.triggers_replace, args.input])][]
    | [?block == 'resource' && contains(['aws_instance', 'google_compute_instance'], type)]
  groups: referents(machines[*].args.vpc_security_group_ids)
  subnets: referents(machines[*].args.subnet_id)[?type == 'aws_subnet']
  networks: map(&google_networks_of(@), machines)[]
label: logs in over SSH at destroy
message: >-
  {{ ways_in }} can be deleted before the hook of {{ resource }} has run. If the hook logs in through it, it times out
  and its clean-up is not done.
related:
  ways_in: can be deleted first
order: {then: ways_in}
fix:
  description: "{{ order_before(resource, ways_in) }}."
  safety: safe
variants:
  # What depends on the machine is always deleted before the machine's own hook runs.
  - match:
      type: aws_instance
      where: destroy_provisioners[].references[] | [?@ == 'self.public_ip' || @ == 'self.public_dns']
    collect:
      ways_in:
        type: [aws_eip, aws_eip_association]
        where: refers_to([args.instance, args.instance_id], resource)
    when: ways_in
    message: >-
      The hook of {{ resource }} times out, because it logs in through {{ ways_in }}, which is always deleted before the
      machine.
    order: []
    fix: Move the hook to a terraform_data that has the address in its input, and that depends on {{ ways_in }}.
  - collect:
      rules:
        role: ingress-rule
        where: ["refers_to(args.security_group_id, groups)", "admits_addresses(@) && admits_port(@, `22`)"]
      firewalls:
        type: google_compute_firewall
        where:
          - refers_to(args.network, networks)
          - args.direction != 'EGRESS' && args.allow[?contains(to_array(ports), '22') || contains(to_array(ports), `22`)]
      addresses:
        type: aws_eip_association
        where: refers_to(args.instance_id, machines)
      associations:
        type: aws_route_table_association
        where:
          - refers_to(args.subnet_id, subnets)
          - referents(args.route_table_id)[?args.route[?is_set(gateway_id)]]
    let:
      # Of each kind, one that lasts is enough.
      ways_in: >-
        [[rules, firewalls][], addresses, associations]
        | [?!any(map(&destroyed_before(resource, @), @))][]
        | [?!destroyed_before(@, resource)]
    when: ways_in

why: |
  A machine refers to its subnet and security groups, but not to the rules, routes and addresses that make it reachable.
  Terraform deletes those in the first seconds. The hook then stops the destroy, or with `on_failure = continue` is
  skipped without an error.
remedy: |
  Add the firewall rule, the route table association or the address association to the `depends_on` of the resource that
  holds the hook. An address association depends on its instance, so there the hook needs a resource of its own.
errors:
  - 'remote-exec provisioner error.*(timeout - last error|i/o timeout)'
recovery: |
  Bring back the rule, route or address with `terraform apply -target=ADDRESS`, add the depends_on, and destroy again. If
  the clean-up no longer matters, take the resource that holds the hook out of the state.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform/issues/13549
  - https://github.com/SUSE/ha-sap-terraform-deployments/commit/c43ff3d5364ed49eaa29c61e9bdf6a71a750f7ed

tests:
  - name: google-firewall
    expect: {terraform_data.hasty: note}
    hcl: |
      resource "google_compute_network" "main" {}
      resource "google_compute_subnetwork" "main" { network = google_compute_network.main.id }
      resource "google_compute_firewall" "ssh" {
        network = google_compute_network.main.name
        allow { ports = ["22"] }
      }
      resource "google_compute_firewall" "web" {
        network = google_compute_network.main.name
        allow { ports = ["443"] }
      }
      resource "google_compute_instance" "node" {
        network_interface { subnetwork = google_compute_subnetwork.main.id }
      }
      resource "terraform_data" "hasty" {
        input = google_compute_instance.node.network_interface[0].access_config[0].nat_ip
        provisioner "remote-exec" {
          when   = destroy
          inline = ["leave-cluster"]
        }
      }
      resource "terraform_data" "ordered" {
        input      = google_compute_instance.node.network_interface[0].access_config[0].nat_ip
        depends_on = [google_compute_firewall.ssh]
        provisioner "remote-exec" {
          when   = destroy
          inline = ["leave-cluster"]
        }
      }
  - name: aws-rule-route-and-address
    ephemeral: true
    expect: {aws_instance.ruled: warning, aws_instance.routed: warning, terraform_data.addressed: warning}
    hcl: |
      resource "aws_security_group" "node" {}
      resource "aws_vpc_security_group_ingress_rule" "ssh" {
        security_group_id = aws_security_group.node.id
        cidr_ipv4         = "192.0.2.0/24"
        ip_protocol       = "tcp"
        from_port         = 22
        to_port           = 22
      }
      resource "aws_instance" "ruled" {
        vpc_security_group_ids = [aws_security_group.node.id]
        provisioner "remote-exec" { when = destroy }
      }
      resource "aws_subnet" "public" {}
      resource "aws_route_table" "public" {
        route { gateway_id = "igw-1" }
      }
      resource "aws_route_table_association" "public" {
        subnet_id      = aws_subnet.public.id
        route_table_id = aws_route_table.public.id
      }
      resource "aws_instance" "routed" {
        subnet_id = aws_subnet.public.id
        provisioner "remote-exec" { when = destroy }
      }
      resource "aws_instance" "plain" {}
      resource "aws_eip_association" "plain" { instance_id = aws_instance.plain.id }
      resource "terraform_data" "addressed" {
        input = aws_instance.plain.public_ip
        provisioner "remote-exec" { when = destroy }
      }
  - name: hook-runs-locally
    expect: clean
    hcl: |
      resource "aws_instance" "node" {}
      resource "aws_eip_association" "node" { instance_id = aws_instance.node.id }
      resource "terraform_data" "local" {
        input = aws_instance.node.id
        provisioner "local-exec" {
          when    = destroy
          command = "forget ${self.input}"
        }
      }
  - name: hook-on-the-machine-itself
    expect: aws_instance.agent
    hcl: |
      resource "aws_instance" "agent" {
        provisioner "remote-exec" {
          when   = destroy
          inline = ["leave"]
          connection { host = self.public_ip }
        }
      }
      resource "aws_eip" "agent" { instance = aws_instance.agent.id }
