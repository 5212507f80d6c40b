resource "helm_release" "this" {
  wait = try(each.value.wait, null)
}
