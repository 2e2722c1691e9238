from trickshot.views.colour import coloured


def test_a_hit_is_green_and_a_miss_red():
    assert coloured("Hit on step 1.") == [("green", "Hit on step 1.")]
    assert coloured("Miss: it fell.") == [("red", "Miss: it fell.")]


def test_each_mark_of_a_picture_has_its_colour():
    assert coloured("S..#TT") == [("magenta", "S"), ("", ".."), ("yellow", "#"), ("cyan", "TT")]
    assert coloured("-10 T") == [("", "-10 "), ("cyan", "T")]


def test_the_letters_of_a_sentence_are_not_marks():
    assert coloured("Scaled. Target.") == [("", "Scaled. Target.")]
