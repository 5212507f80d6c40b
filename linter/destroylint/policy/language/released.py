"""The names of release 0.1.0. A user's policy cannot have these as its own, and so wins over any later name."""

_FIELDS = """
    address block type name args facts lifecycle depends_on references repeated hooks provisioners provider
    source version module kept action
"""
_FUNCTIONS = """
    abs all any avg capture ceil certainly concat constant contains deep_merge derives_from destroyed_before
    ends_with entries floor from_json from_yaml from_yaml_all get glob has_role if in_module is_set join keys
    known length literal lower map matches max merge min nest not_null possibly referents refers_to reverse same
    seconds settable sort split starts_with sum text to_array to_number to_string trim_suffix type unique values
    version_certainly version_newest version_possibly walk written
"""
RESERVED_FIELDS = frozenset(_FIELDS.split())
RESERVED_FUNCTIONS = frozenset(_FUNCTIONS.split())
