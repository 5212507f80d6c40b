rows:
  tfe_variable: {arguments: [value, value_wo], when: sensitive}
