tables:
  team-boxes:
    summary: Boxes that have to be emptied
    columns:
      flag: {kind: argument, required: true, summary: What empties it}
    rows:
      team_box: {flag: force}
