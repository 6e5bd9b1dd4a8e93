"""A player's own settings, through the bot."""


def test_a_setting_made_in_private_is_not_announced_and_reaches_the_next_question(group):
    ana, ben, _ = group.in_round_two()
    before = len(group.messages)
    ben.confides("/access full prompts")
    assert "Ben now has full prompts" in ben.inbox[-1]["text"]
    assert len(group.messages) == before
    ana.writes("Rex buys the mayor.")
    assert "Ben, answer with your own words" in group.messages[-1]["text"]
