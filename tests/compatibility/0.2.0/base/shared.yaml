keep: module.store
