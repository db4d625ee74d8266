"""The stroke model, which reads the order and direction of the pen."""
