"""Find copies of a drawing among thousands, resized or recompressed ones too."""

import numpy as np

from classifier import Sheet, fingerprint, same_drawing


class Originals:
    def __init__(self) -> None:
        self._sources: list[str] = []
        self._fingerprints = bytearray()

    def twin_of(self, sheet: Sheet, source: str) -> str | None:
        """The source of an earlier copy. If there is none, this drawing is remembered."""
        own = fingerprint(sheet)
        if self._sources:
            known = np.frombuffer(self._fingerprints, np.uint64).reshape(len(self._sources), -1)
            nearest = np.bitwise_count(known ^ np.frombuffer(own, np.uint64)).sum(axis=1).argmin()
            if same_drawing(own, known[nearest].tobytes()):
                return self._sources[int(nearest)]
            # A bytearray cannot grow while an array looks into it.
            del known
        self._sources.append(source)
        self._fingerprints += own
        return None
