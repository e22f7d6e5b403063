"""What is scheduled runs in the service, but asks only where someone follows."""

from datetime import UTC, datetime, timedelta

from support.serving import eventually, serving, stored


def test_a_read_back_waits_until_someone_follows(built_in, home):
    now = [datetime(2026, 3, 2, 9, tzinfo=UTC)]
    with serving(built_in, home, clock=lambda: now[0]) as helpr:
        helpr.turn("in five minutes text Alex that the quince is ripe")
        helpr.turn("turn off bluetooth in six minutes")
        now[0] += timedelta(minutes=6)
        eventually(lambda: not helpr.phone.bluetooth)
        assert helpr.turn("yes")["actions"] == []
        eventually(lambda: helpr.get("/api/turns?sender=ann&after=0")["question"])
        assert not helpr.phone.sent
        helpr.turn("yes")
        assert [each.text for each in helpr.phone.sent] == ["the quince is ripe"]
    assert b"quince" not in stored(home)
