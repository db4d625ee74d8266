"""The pictures that the hat sends back."""
