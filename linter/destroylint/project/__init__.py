"""Options, settings and policies to evaluated roots."""
