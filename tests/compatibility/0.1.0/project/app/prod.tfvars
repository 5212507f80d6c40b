locked = false
