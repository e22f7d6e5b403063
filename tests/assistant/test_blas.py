import numpy  # noqa: F401 (its library is the one that is limited)
from threadpoolctl import threadpool_info, threadpool_limits

from helpr.assistant.blas import one_thread


def threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


def test_the_host_program_gets_its_threads_back_when_the_last_turn_ends():
    with threadpool_limits(2, "blas"):
        first, second = one_thread(), one_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert threads() == {1}
        second.__exit__(None, None, None)
        assert threads() == {2}
