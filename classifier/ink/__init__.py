"""The one road from a picture or strokes to the doodle model's input: ink -> sheet -> tensor."""
