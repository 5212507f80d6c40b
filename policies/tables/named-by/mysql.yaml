rows:
  mysql_grant: {argument: user, type: mysql_user}
