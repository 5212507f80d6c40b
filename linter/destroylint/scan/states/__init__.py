"""What is judged across states, once every root has been judged alone."""
