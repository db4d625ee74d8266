import numpy as np
import pytest

from classifier.gallery import Gallery, write_gallery
from classifier.model_folder import Manifest
from classifier.tidying import neat_matches
from tests.play.pens import SHAPES, lines_of

POSES = {
    "upright": lambda points: points,
    "upside down": lambda points: 100 - points,
    "fallen left": lambda points: points[:, ::-1],
    "fallen right": lambda points: 100 - points[:, ::-1],
}


def posed(word, pose):
    return [POSES[pose](np.array(stroke, np.float32).round()) for stroke in SHAPES[word]]


@pytest.fixture
def gallery(tmp_path):
    words, folder = ["ladder", "sun", "umbrella"], tmp_path / "artist"
    folder.mkdir()
    Manifest(words, {}, "", 0, {}).write(folder)
    write_gallery(folder, {word: [posed(word, pose) for pose in POSES] for word in words})
    return Gallery(tmp_path)


@pytest.mark.parametrize("pose", POSES)
def test_the_match_is_in_the_pose_of_the_doodle(classifier, gallery, pose):
    rough = [POSES[pose](np.array(line.points)) for line in lines_of("umbrella", 3)]
    matches = neat_matches(gallery, classifier.classify_strokes(rough), 3)
    assert matches["umbrella"] == list(POSES).index(pose)


def test_matches_are_the_best_guesses_that_the_gallery_has(classifier, gallery):
    def words(drawn, count):
        verdict = classifier.classify_strokes([line.points for line in lines_of(drawn, 0)])
        return list(neat_matches(gallery, verdict, count))

    assert words("sun", 1) == ["sun"]
    assert sorted(words("envelope", 9)) == gallery.words
    assert neat_matches(gallery, classifier.classify_strokes([]), 3) == {}
