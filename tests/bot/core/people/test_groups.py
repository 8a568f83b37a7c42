async def test_a_late_update_from_before_an_upgrade_does_not_split_the_group(bench):
    groups = bench.core.people.groups
    await groups.meet(-1, "Cards", "en")
    group = await groups.upgrade(-1, -7)
    assert await groups.meet(-1, "Cards", "en") == group
    assert await groups.upgrade(-1, -7) == await groups.find(-7) == group
