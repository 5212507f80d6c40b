# It makes no resource. Its callers' `count` and names come from these outputs.

variable "additional_tag_map" { default = {} }
variable "descriptor_formats" { default = {} }

locals {
  # An input wins over the context.
  given = {
    enabled             = var.enabled != null ? var.enabled : lookup(var.context, "enabled", true)
    namespace           = var.namespace != null ? var.namespace : lookup(var.context, "namespace", null)
    tenant              = var.tenant != null ? var.tenant : lookup(var.context, "tenant", null)
    environment         = var.environment != null ? var.environment : lookup(var.context, "environment", null)
    stage               = var.stage != null ? var.stage : lookup(var.context, "stage", null)
    name                = var.name != null ? var.name : lookup(var.context, "name", null)
    delimiter           = var.delimiter != null ? var.delimiter : lookup(var.context, "delimiter", null)
    label_order         = var.label_order != null ? var.label_order : lookup(var.context, "label_order", null)
    regex_replace_chars = var.regex_replace_chars != null ? var.regex_replace_chars : lookup(var.context, "regex_replace_chars", null)
    id_length_limit     = var.id_length_limit != null ? var.id_length_limit : lookup(var.context, "id_length_limit", null)
    label_key_case      = var.label_key_case != null ? var.label_key_case : lookup(var.context, "label_key_case", null)
    label_value_case    = var.label_value_case != null ? var.label_value_case : lookup(var.context, "label_value_case", null)
    attributes          = distinct(compact(concat(coalesce(lookup(var.context, "attributes", []), []), coalesce(var.attributes, []))))
    tags                = merge(lookup(var.context, "tags", {}), var.tags)
    additional_tag_map  = merge(lookup(var.context, "additional_tag_map", {}), var.additional_tag_map)
    descriptor_formats  = merge(lookup(var.context, "descriptor_formats", {}), var.descriptor_formats)
    labels_as_tags      = try(contains(var.context.labels_as_tags, "unset"), true) ? var.labels_as_tags : var.context.labels_as_tags
  }

  on        = local.given.enabled
  delimiter = local.given.delimiter != null ? local.given.delimiter : "-"
  unwanted  = coalesce(local.given.regex_replace_chars, "/[^-a-zA-Z0-9]/")
  case      = coalesce(local.given.label_value_case, "lower")
  key_case  = coalesce(local.given.label_key_case, "title")
  limit     = coalesce(local.given.id_length_limit, 0)
  order     = coalescelist(coalesce(local.given.label_order, []), ["namespace", "environment", "stage", "name", "attributes"])

  words = {
    namespace   = compact([local.given.namespace])
    tenant      = compact([local.given.tenant])
    environment = compact([local.given.environment])
    stage       = compact([local.given.stage])
    name        = compact([local.given.name])
    attributes  = local.given.attributes
  }
  spelt = {
    for part, words in local.words : part => distinct(compact([
      for word in [for each in words : replace(each, local.unwanted, "")] :
      { none = word, lower = lower(word), upper = upper(word), title = title(lower(word)) }[local.case]
    ]))
  }
  parts = { for part, words in local.spelt : part => join(local.delimiter, words) }
  whole = join(local.delimiter, compact([for part in local.order : local.parts[part]]))

  # An id over the limit ends in a hash, of five characters or more.
  room   = local.limit - 5 - length(local.delimiter)
  start  = local.room > 0 ? "${trimsuffix(substr(local.whole, 0, local.room), local.delimiter)}${local.delimiter}" : ""
  digest = "${md5(local.whole)}qrstuvwxyz"
  hash   = replace(lookup({ upper = upper(local.digest), title = title(local.digest) }, local.case, local.digest), local.unwanted, "")
  id     = local.limit == 0 || length(local.whole) <= local.limit ? local.whole : substr("${local.start}${local.hash}", 0, local.limit)

  own_tags = {
    for part, text in merge(local.parts, { name = local.id }) :
    { lower = part, upper = upper(part), title = title(part) }[local.key_case] => text
    if text != "" && (contains(local.given.labels_as_tags, "default") || contains(local.given.labels_as_tags, part))
  }
}

output "enabled" { value = local.on }
output "context" { value = local.given }
output "id" { value = local.on ? local.id : "" }
output "id_full" { value = local.on ? local.whole : "" }
output "delimiter" { value = local.on ? local.delimiter : "" }
output "namespace" { value = local.on ? local.parts.namespace : "" }
output "tenant" { value = local.on ? local.parts.tenant : "" }
output "environment" { value = local.on ? local.parts.environment : "" }
output "stage" { value = local.on ? local.parts.stage : "" }
output "name" { value = local.on ? local.parts.name : "" }
output "attributes" { value = local.on ? local.spelt.attributes : [] }
output "tags" { value = local.on ? merge(local.own_tags, local.given.tags) : {} }
