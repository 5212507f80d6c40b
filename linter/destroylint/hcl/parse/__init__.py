"""Text to syntax tree: HCL's native syntax, its JSON syntax, templates and lone expressions."""

from destroylint.hcl.parse.json_syntax import JsonShape, parse_json_file
from destroylint.hcl.parse.native import check_edited, parse_expression, parse_file, parse_template

__all__ = ["JsonShape", "check_edited", "parse_expression", "parse_file", "parse_json_file", "parse_template"]
