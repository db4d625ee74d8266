"""Air drawing: from a clip or a live camera, through a hand, to the trail of its fingertip."""
