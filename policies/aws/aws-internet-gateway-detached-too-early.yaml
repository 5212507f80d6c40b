id: aws-internet-gateway-detached-too-early
kind: blocker
severity: note
nature: accident
summary: An internet gateway is detached while its VPC still has public addresses

match:
  type: [aws_nat_gateway, aws_instance]
  where: stack.ephemeral && args.connectivity_type != 'private'
let:
  subnets: managed(args.subnet_id, ['aws_subnet'])
with:
  gateway:
    type: aws_internet_gateway
    where:
      - refers_to(args.vpc_id, managed(subnets[*].args.vpc_id, ['aws_vpc'])) || same(args.vpc_id, subnets[*].args.vpc_id)
      - "!destroyed_before(resource, @) && !destroyed_before(@, resource) && !meant_to_stay(@)"
when: >-
  type == 'aws_nat_gateway'
  || not_null(args.associate_public_ip_address, subnets[?args.map_public_ip_on_launch])
label: not ordered before the internet gateway
message: >-
  {{ gateway }} is detached while {{ resource }} still has its public address. The provider retries, and fails with
  "has some mapped public address(es)" if {{ resource }} outlasts the timeout.
related:
  gateway: can be deleted first
order: {then: gateway}
fix:
  description: "{{ order_before(resource, gateway) }}."
  safety: safe

why: |
  EC2 does not detach a gateway from a VPC in which an address is mapped, and nothing that has one refers to the gateway.
  The provider's retries mostly outlast the address, unless slow deletes come before it. So this is reported only in an
  ephemeral stack, where nobody is there to run the destroy again.
remedy: |
  Add the internet gateway to the `depends_on` of the NAT gateway or instance, as the provider's documentation advises.
errors:
  - has some mapped public address
  - 'aws_internet_gateway\.\S+: Still destroying'
recovery: >-
  List the VPC's network interfaces that have a public address. Delete their owners, or wait until they have gone. Then
  destroy again.
evidence: reports
sources:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/internet_gateway
  - https://github.com/hashicorp/terraform/issues/1303
  - https://github.com/coreos/tectonic-installer/issues/1017

tests:
  - name: public-and-unordered
    ephemeral: true
    expect: {aws_nat_gateway.hasty: warning, aws_instance.public: warning}
    hcl: |
      resource "aws_vpc" "main" {}
      resource "aws_internet_gateway" "main" { vpc_id = aws_vpc.main.id }
      resource "aws_subnet" "public" {
        vpc_id                  = aws_vpc.main.id
        map_public_ip_on_launch = true
      }
      resource "aws_nat_gateway" "hasty" { subnet_id = aws_subnet.public.id }
      resource "aws_eip" "nat" { depends_on = [aws_internet_gateway.main] }
      resource "aws_nat_gateway" "ordered" {
        subnet_id     = aws_subnet.public.id
        allocation_id = aws_eip.nat.id
      }
      resource "aws_nat_gateway" "private" {
        subnet_id         = aws_subnet.public.id
        connectivity_type = "private"
      }
      resource "aws_instance" "public" { subnet_id = aws_subnet.public.id }
      resource "aws_instance" "private" {
        subnet_id                   = aws_subnet.public.id
        associate_public_ip_address = false
      }
  - name: long-lived-stack
    expect: clean
    hcl: |
      resource "aws_vpc" "main" {}
      resource "aws_internet_gateway" "main" { vpc_id = aws_vpc.main.id }
      resource "aws_subnet" "public" { vpc_id = aws_vpc.main.id }
      resource "aws_nat_gateway" "main" { subnet_id = aws_subnet.public.id }
