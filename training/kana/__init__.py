"""The model that reads ten hiragana."""
