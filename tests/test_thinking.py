import pytest

from knockout_whist.thinking import finish, job


def test_a_job_that_has_raised_is_not_done_and_starts_again():
    failures = [ValueError("the first try fails")]

    def work():
        yield
        if failures:
            raise failures.pop()
        return "done"

    with pytest.raises(ValueError, match="first try"):
        finish(job(work).resume())
    assert not job(work).is_done
    assert finish(job(work).resume()) == job(work).result == "done"
