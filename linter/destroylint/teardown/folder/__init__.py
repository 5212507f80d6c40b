"""What is named, one root or a folder of them, among the other roots of the repository."""
