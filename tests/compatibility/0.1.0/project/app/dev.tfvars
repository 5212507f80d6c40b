locked = true
