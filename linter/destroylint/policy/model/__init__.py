"""What a policy sees and computes with: blocks, three-valued logic and compiled queries."""
