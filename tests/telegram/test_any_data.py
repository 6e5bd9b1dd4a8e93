"""Whatever a button carries, the real bot answers it."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.test_any_input import EXAMPLES, TEXT


def test_forged_button_data_is_answered_and_changes_nothing(group):
    ana, *_ = group.in_round_two()
    table, before, message = group.room().id, group.saved(), group.messages[-1]
    stale = st.tuples(st.just(table), st.sampled_from(["0", "9" * 20]), TEXT, TEXT)
    fields = st.tuples(st.just("play"), TEXT) | stale | st.tuples(TEXT, st.just("1"), TEXT, TEXT)

    @settings(
        max_examples=4 * EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(fields.map(":".join) | TEXT)
    def check(data):
        ana.presses(data[:64], message)
        assert group.saved() == before

    check()
