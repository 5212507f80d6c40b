"""What an edit does beyond its finding. Each check gives a reason that makes it unsafe, or refuses it."""
