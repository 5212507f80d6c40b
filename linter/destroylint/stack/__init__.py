"""The model of one root module: resources, values and the dependency graph. No I/O."""
