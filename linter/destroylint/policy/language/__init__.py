"""The compiler: expressions, selectors, templates, and the roles, facts, functions and tables that policies share."""
