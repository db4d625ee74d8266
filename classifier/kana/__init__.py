"""Ten hiragana, in their old brush forms and their modern ones."""

from classifier.kana.letters import KANA, SOUND_OF_KANA
from classifier.kana.model import KanaModel, KanaVerdict

__all__ = ["KANA", "SOUND_OF_KANA", "KanaModel", "KanaVerdict"]
