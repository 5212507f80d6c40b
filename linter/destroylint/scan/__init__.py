"""A whole run: roots and settings in, a Report out."""
