"""The ten characters of Kuzushiji-MNIST."""

SOUND_OF_KANA = {
    "お": "o",
    "き": "ki",
    "す": "su",
    "つ": "tsu",
    "な": "na",
    "は": "ha",
    "ま": "ma",
    "や": "ya",
    "れ": "re",
    "を": "wo",
}
"""Each one's modern form and its sound, in the order of the data set's labels."""
KANA = "".join(SOUND_OF_KANA)
