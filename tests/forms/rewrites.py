"""The forms in which the same configuration can be written."""

import re
from functools import partial

from forms import in_place, into_modules
from forms.as_json import as_json
from forms.into_modules import NotRewritableError
from forms.model import read, written

_counted = partial(in_place.repeated, argument="count", collection="1")
_may_be_counted = partial(in_place.repeated, argument="count", collection="var.some_count")
_may_have_keys = partial(in_place.repeated, argument="for_each", collection="var.some_names")

_OF_BLOCKS = {
    "tfvars": in_place.tfvars,
    "default": partial(in_place.defaults, typed=False),
    "typed-default": partial(in_place.defaults, typed=True),
    "optional": in_place.optional_attributes,
    "local": in_place.constants_in_locals,
    "merge": partial(
        in_place.constants_in_locals, local='merge({{ a = "old" }}, {{ a = {text} }}, {{}})', use="local.{name}.a"
    ),
    "lookup": partial(in_place.constants_in_locals, local="{{ a = {text} }}", use='lookup(local.{name}, "a", null)'),
    "try": partial(
        in_place.constants_in_locals, local="{{ a = {text} }}", use="try(local.{name}.b, local.{name}.a, null)"
    ),
    "strings": in_place.scalars_as_strings,
    "for-each": in_place.for_each,
    "count": partial(_counted, reference="{address}[0]{attribute}"),
    "count-one": partial(_counted, reference="one({address}[*]{attribute})"),
    "count-try": partial(_counted, reference='try({address}[0]{attribute}, "")'),
    "count-splat": partial(_counted, reference='element(concat({address}.*{attribute}, [""]), 0)'),
    "unknown-count": partial(_may_be_counted, reference="{address}[0]{attribute}"),
    "unknown-count-one": partial(_may_be_counted, reference="one({address}[*]{attribute})"),
    "unknown-count-try": partial(_may_be_counted, reference='try({address}[0]{attribute}, "")'),
    "unknown-count-splat": partial(_may_be_counted, reference='element(concat({address}.*{attribute}, [""]), 0)'),
    "unknown-for-each": partial(_may_have_keys, reference="{address}[var.some_name]{attribute}"),
    "attribute-in-local": partial(in_place.references_in_locals, whole=False),
    "resource-in-local": partial(in_place.references_in_locals, whole=True),
    "dynamic": in_place.dynamic_blocks,
}
_INTO_MODULES = {
    "two-modules-down": into_modules.two_modules_down,
    "module-each": partial(into_modules.module_each, whole=False),
    "module-each-whole": partial(into_modules.module_each, whole=True),
}
_OF_TEXT = {
    "json": lambda text: {"main.tf.json": as_json(read(text), arrays=False)},
    "json-arrays": lambda text: {"main.tf.json": as_json(read(text), arrays=True)},
    "tofu": lambda text: {"main.tofu": text},
    "crlf": lambda text: {"main.tf": text.replace("\n", "\r\n")},
}
FORMS = [*_OF_BLOCKS, *_INTO_MODULES, *_OF_TEXT]


def rewritten(files, form):
    """The files with main.tf in that form. None if the form does not apply, or changes nothing."""
    others = {name: text for name, text in files.items() if name != "main.tf"}
    if form in _OF_TEXT:
        return others | _OF_TEXT[form](files["main.tf"])
    # Other files may refer to a block that moves or gets a key, and their paths are relative to the root.
    if any(name.endswith(".tf") and "/" not in name for name in others) or (form in _INTO_MODULES and others):
        return None
    nodes = read(files["main.tf"])
    before = written(nodes)
    try:
        more = (_OF_BLOCKS | _INTO_MODULES)[form](nodes) or {}
    except NotRewritableError:
        return None
    return None if written(nodes) == before else {**others, **more, "main.tf": written(nodes)}


def moved_address(address, form):
    if form == "two-modules-down":
        return f"module.outer.module.inner.{address}"
    return f"module.own_{re.sub('[.-]', '_', address)}.{address}" if form in _INTO_MODULES else address


def original_address(address):
    return re.sub(r"^module\.(outer\.module\.inner|own_\w+)\.", "", address)
