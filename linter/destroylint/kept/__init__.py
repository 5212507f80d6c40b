"""What stays when one root is torn down, and why. `kept.root.what_stays` is the way in."""
