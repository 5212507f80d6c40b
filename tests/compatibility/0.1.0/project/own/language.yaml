id: team-language
kind: loss
severity: note
summary: Shows every function and field
match: {type: team_user}
collect:
  others: {type: [aws_lb, helm_release]}
let:
  row: "'a name that later releases use'"
  v0: "abs(`-1`)"
  v1: "all([`true`])"
  v2: "any([`false`])"
  v3: "avg([`1`, `3`])"
  v4: "capture('a-b', '-(.)')"
  v5: "ceil(`1.5`)"
  v6: "certainly(args.store == 'x')"
  v7: "concat('a', 'b')"
  v8: "constant(args.base)"
  v9: "contains('ab', 'b')"
  v10: "deep_merge([{a: 'x'}, {a: 'y'}]).a"
  v11: "derives_from(args.store, 'team_store.id')"
  v12: "destroyed_before(@, referents(args.store))"
  v13: "ends_with('ab', 'b')"
  v14: "entries({a: 'x'})[0].key"
  v15: "floor(`1.5`)"
  v16: "from_json('[1]')"
  v17: "from_yaml('a: b').a"
  v18: "length(from_yaml_all('a: b'))"
  v19: "get(args, 'base')"
  v20: "glob('ab', 'a*')"
  v21: "has_role(@, 'hasty-owner')"
  v22: "if(`true`, 'a', 'b')"
  v23: "in_module(@, 'module.x')"
  v24: "is_set(args.store)"
  v25: "join('-', ['a', 'b'])"
  v26: "keys({a: 'x'})"
  v27: "known(args.store)"
  v28: "literal(@, 'base')"
  v29: "lower('A')"
  v30: "map(&lower(@), ['A'])"
  v31: "matches('ab', 'a.')"
  v32: "max([`1`, `2`])"
  v33: "merge({a: 'x'}, {a: 'y'}).a"
  v34: "min([`1`, `2`])"
  v35: "nest('a.b', 'x').a.b"
  v36: "not_null(args.none, 'x')"
  v37: "possibly(args.store == 'x')"
  v38: "refers_to(args.store, referents(args.store))"
  v39: "reverse(['a', 'b'])"
  v40: "same(args.store, args.store)"
  v41: "seconds('1h30m')"
  v42: "settable(args.base)"
  v43: "sort(['b', 'a'])"
  v44: "split('a-b', '-')"
  v45: "starts_with('ab', 'a')"
  v46: "sum([`1`, `2`])"
  v47: "text(args.base)"
  v48: "to_array('a')"
  v49: "to_number('3')"
  v50: "to_string(`3`)"
  v51: "trim_suffix('ab', 'b')"
  v52: "type('a')"
  v53: "unique(['a', 'a'])"
  v54: "values({a: 'x'})"
  v55: "version_certainly('>= 2', '>= 1')"
  v56: "version_newest('< 2', '>= 1')"
  v57: "version_possibly('< 2', '>= 3')"
  v58: "length(walk({a: {b: 'x'}}))"
  v59: "written(args.base)"
  v60: "address"
  v61: "block"
  v62: "type"
  v63: "name"
  v64: "facts.team"
  v65: "lifecycle.prevent_destroy"
  v66: "depends_on"
  v67: "references"
  v68: "repeated"
  v69: "hooks[0].command"
  v70: "length(provisioners)"
  v71: "provider.name"
  v72: "source"
  v73: "version"
  v74: "module.address"
  v75: "kept"
  v76: "action"
  v77: "stack.reusable"
  v78: "stack.legacy"
  v79: "stack.required_version"
  v80: "others[*].facts.aws_protection_argument"
  v81: "others[*].facts.chart"
  v82: "others[?has_role(@, 'load-balancer-consumer')].address"
message: >-
  {{ row }}
  {{ v0 }}; {{ v1 }}; {{ v2 }}; {{ v3 }}; {{ v4 }}; {{ v5 }}; {{ v6 }}; {{ v7 }};
  {{ v8 }}; {{ v9 }}; {{ v10 }}; {{ v11 }}; {{ v12 }}; {{ v13 }}; {{ v14 }}; {{ v15 }};
  {{ v16 }}; {{ v17 }}; {{ v18 }}; {{ v19 }}; {{ v20 }}; {{ v21 }}; {{ v22 }}; {{ v23 }};
  {{ v24 }}; {{ v25 }}; {{ v26 }}; {{ v27 }}; {{ v28 }}; {{ v29 }}; {{ v30 }}; {{ v31 }};
  {{ v32 }}; {{ v33 }}; {{ v34 }}; {{ v35 }}; {{ v36 }}; {{ v37 }}; {{ v38 }}; {{ v39 }};
  {{ v40 }}; {{ v41 }}; {{ v42 }}; {{ v43 }}; {{ v44 }}; {{ v45 }}; {{ v46 }}; {{ v47 }};
  {{ v48 }}; {{ v49 }}; {{ v50 }}; {{ v51 }}; {{ v52 }}; {{ v53 }}; {{ v54 }}; {{ v55 }};
  {{ v56 }}; {{ v57 }}; {{ v58 }}; {{ v59 }}; {{ v60 }}; {{ v61 }}; {{ v62 }}; {{ v63 }};
  {{ v64 }}; {{ v65 }}; {{ v66 }}; {{ v67 }}; {{ v68 }}; {{ v69 }}; {{ v70 }}; {{ v71 }};
  {{ v72 }}; {{ v73 }}; {{ v74 }}; {{ v75 }}; {{ v76 }}; {{ v77 }}; {{ v78 }}; {{ v79 }};
  {{ v80 }}; {{ v81 }}; {{ v82 }};
tests:
  - {name: found, expect: team_user.a, hcl: "resource \"team_user\" \"a\" { base = \"b\" }\nresource \"team_base\" \"b\" { name = \"b\" }"}
  - {name: clean, expect: clean, hcl: "resource \"team_base\" \"b\" {}"}
