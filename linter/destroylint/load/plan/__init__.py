"""A plan, as `show -json` prints it, laid over the code that it was made from."""
