from helpr.nlu.english.cues import is_about_someone

REMARK = "she's bringing the neighbour's grandchildren round after their swimming lesson"


def test_a_long_remark_about_someone_is_no_correction():
    assert is_about_someone(REMARK)


def test_a_long_remark_that_ends_in_an_order_may_be_one():
    assert not is_about_someone(f"{REMARK} so make it five")
