"""Finding a secret in the middle of other talk."""

from bot.game.words.answer import SHORTEST_CLUE, Answer
from bot.game.words.grammar import Grammar
from bot.game.words.spelling import Tokens, is_unspaced, join, split, unmark

# Short words can run together into an answer of up to this many letters: "is land".
LONGEST_COINCIDENCE = 6


def gives_away(text: str, answer: Answer, grammar: Grammar) -> bool:
    """Whether any stretch of the text is a form of the answer, or a typo of one."""
    tokens = split(unmark(" ".join(split(text))))
    letters = join(tokens)
    if any(spelling in letters for spelling in answer.spellings if is_unspaced(spelling)):
        return True
    if any(_starts_at(start, tokens, answer, grammar) for start in range(len(tokens))):
        return True
    unknown = (word for word in set(tokens) - answer.forms if _may_be_typo(word, grammar))
    return any(answer.is_stretched_to(word) or answer.misspelt_as(word) for word in unknown)


def _may_be_typo(word: str, grammar: Grammar) -> bool:
    return "'" not in word and not grammar.is_everyday((word,))


def _starts_at(start: int, tokens: Tokens, answer: Answer, grammar: Grammar) -> bool:
    cued = start > 0 and join(tokens[start - 1 : start]) in grammar.cues
    for end in range(start + 1, len(tokens) + 1):
        pieces = tokens[start:end]
        letters = join(pieces)
        if letters.removesuffix("s") not in answer.beginnings:
            return False
        if len(pieces) == 1 and letters in grammar.small_talk and not cued:
            continue
        owner = (*pieces[:-1], pieces[-1].removesuffix("'s"))
        if _reads_as_answer(pieces, answer) or _reads_as_answer(owner, answer):
            return True
    return False


def _reads_as_answer(pieces: Tokens, answer: Answer) -> bool:
    """Whether these words spell the answer, and not by chance, as "so up" and "she'll" do."""
    if join(pieces) not in answer.forms:
        return False
    if any(pieces[:-1] == phrasing[:-1] for phrasing in answer.phrasings if len(phrasing) > 1):
        return "'" not in pieces[-1] or pieces in answer.phrasings
    if any("'" in piece for piece in pieces):
        return pieces in answer.phrasings
    sizes = set(map(len, pieces))
    if len(pieces) == 1 or sizes == {1} or min(sizes) >= SHORTEST_CLUE:
        return True
    return len(join(pieces)) > LONGEST_COINCIDENCE
