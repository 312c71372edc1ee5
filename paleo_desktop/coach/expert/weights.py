"""Holds every number that says what `expert` thinks a thing is worth. A skull costs about 10.

`benchmarks/tune.py` fits them to games, and rewrites the numbers in this file.
"""

from typing import Annotated

from attrs import frozen

Share = Annotated[float, "share"]  # The tuner keeps such a weight between 0 and 1.


@frozen(cache_hash=True)
class Weights:
    """The weights of one computer player, grouped by the file that uses them most."""

    # base_values: what things are worth on an ordinary day.
    skull: float = 8.21
    victory: float = 18.0
    secret: float = 7.14
    card: float = 1.37
    damage: float = 2.74
    danger: float = 4.73
    death: float = 13.0
    human: float = 6.0
    dream: float = 6.0
    idea: float = 3.0
    craft: float = 3.0
    heal: float = 1.68
    ability: float = 4.2
    food: float = 2.0
    material: float = 1.3
    tool: float = 4.14
    last_use: float = 0.7  # how often a staying card is used, if using it ends it
    daily_help: float = 0.6  # how often a day its help action is used
    night_unpaid: Share = 0.5  # how often a night action finds the tribe unready

    # valuation: skulls and time.
    day_skull: float = 8.97
    night_skull: float = 14.3
    skull_growth: tuple[float, ...] = (1.0, 1.1, 1.33, 1.9, 6.1)  # by how many the tribe has
    hurry_a_skull: float = 0.0594
    hurry_a_day: float = 0.0819  # A tribe that only lives from night to night will lose in the end.
    pressure: tuple[float, ...] = (0.0, 0.05, 0.2, 0.5, 1.2)  # the surcharge on risks, likewise
    skull_returned: float = 0.933
    skull_returned_growth: float = 0.161
    life: float = 7.17
    lost_abilities: float = 0.397
    spare_token: Share = 0.85  # A token beyond all wants is worth this much of the one before.
    least_days: float = 0.6
    days_a_token: float = 0.647
    hits_a_day: float = 0.748  # Each group takes this many hits a day in a game with two groups.

    # injuries
    harmless_damage: float = 0.35  # the cost of a point of damage that brings no death nearer
    least_death: float = 1.1  # in skulls
    most_meals_saved: float = 3.6  # by a death
    night_damage: Share = 0.352  # how far the damage that tonight is likely to do is reckoned with
    lost_human: float = 1.0  # the weight of the dead human's abilities

    # action_value
    drawn_dream: float = 14.9
    dream_a_day: float = 0.79
    drawn_human: float = 1.2
    drawn_idea: float = 0.869
    discard: Share = 0.6  # A discarded card comes back, so it counts for less than a removed one.
    unknown_card: float = 1.94  # the cost of paying a card whose back is not known
    staying_card: float = 0.496
    worth_doing: float = 0.2  # A free action must beat this, or it is left for a better moment.

    # plan: tokens and tools.
    resource: float = 0.893  # This prices a resource that nothing is known to need.
    parts: float = 0.392  # how much of a tool's worth is put down to having its parts
    night_parts: float = 0.597  # the same, if tonight needs the tool
    second_parts: Share = 0.7
    required_tool: float = 0.257  # how much of an action's worth is put down to having its tool
    skull_tokens: float = 0.4  # the same for the tokens of an action that returns a skull
    cure: float = 0.347  # how much of what a staying card costs is put down to having what ends it
    prevention: float = 1.08  # Prevention can be kept for a hit that would kill.
    healing_tool: float = 0.4
    warding_tool: float = 2.2
    spare_tool: Share = 0.92
    one_use_tool: float = 0.512
    raft: float = 0.2
    spent_on_goal: Share = 0.247  # what is left of a premium for goals, when the token is spent on one
    night_patience: Share = 0.507  # At night, tomorrow may bring the tokens for a goal.

    # plan: humans, victory and cards that leave.
    meal: float = 1.05
    crowding: float = 0.336  # added to a meal's price for each food that the tribe lacks each day
    least_meals: float = 1.5
    last_meals: float = 0.8  # the same, when one victory token would win
    lethal_night: float = 1.0
    short_night: float = 0.402  # the weight of what sleep would leave lacking tonight
    available_victory: float = 1.41  # A victory token that can be taken now is worth this many future ones.
    available_secret: float = 0.585
    secret_growth: float = 0.155  # for each victory token that has no near route
    secret_a_day: float = 0.25  # The longer the known routes take, the more is to be hoped from a secret.
    secret_chain: float = 0.8  # for each further secret that it is likely to lead to
    today: float = 0.8  # the part of the days left for which a card is gone anyway
    route_loss: float = 0.778
    last_route_loss: float = 3.37
    keeping: float = 1.5
    red_danger_gone: float = 1.21  # for each day
    hidden_danger_gone: float = 1.35
    card_gone: float = 0.409  # for each day
    repeatable_gone: float = 0.313  # the daily share of what the card would have given again
    idea_goal: float = 0.5
    idea_tool: float = 0.451

    # night_forecast and supply_forecast
    bundle: float = 0.841  # A cost of several tokens fails for the lack of any one.
    night_tool: float = 1.33  # the share of the stake that a lacking tool bears
    setback_death: float = 0.5  # added to a setback's skulls if its damage would kill as well
    night_lack: float = 0.5
    taken_today: Share = 0.579  # the chance that a card is explored, and used for the token in question
    taken_later: Share = 0.505
    crafted: Share = 0.09  # how often a chance to craft finds the parts ready
    costly_source: Share = 0.6  # how often an action with a cost or a demand can be taken
    able_source: Share = 0.8  # the same, if the tribe has the abilities for it
    unable_source: Share = 0.15  # and if it lacks one point
    later_night: Share = 0.76  # the weight of each night against the one before
    next_night: Share = 0.284  # the least weight of tomorrow night
    later_risk: float = 0.08
    stocking: float = 1.15  # the least premium on a token that tonight needs
    tonight: float = 1.05
    in_hand: float = 0.451  # At night, a skull that is certain outweighs one that a new day may avert.
    lasting: float = 0.536  # the share of its stake that a tool earns each night, if it need only be held
    more_skulls: float = 0.7

    # victory_routes
    distance: Share = 0.66  # the share of a prize that is left after each obstacle before it
    spare_route: Share = 0.682  # the weight of each route beyond those needed, against the one before
    least_route: Share = 0.3
    urgency: float = 0.0378
    secret_route: float = 0.93
    resource_effort: float = 0.3  # These five count obstacles.
    tool_effort: float = 0.726
    die_effort: float = 0.5
    human_effort: float = 1.2
    burial_effort: float = 0.6
    named_card_effort: float = 1.5
    reveal_wait: float = 0.8
    secret_wait: float = 1.5
    tokens_share: float = 0.569  # how much of a prize is put down to having its tokens ready
    tokens_distance: float = 0.589
    tokens_floor: float = 0.335
    storing_share: float = 0.51
    storing_distance: float = 0.3
    other_storing: float = 0.8
    step_share: float = 0.786
    step_distance: float = 0.431
    required_card: float = 0.278  # the daily share of an action's worth that goes to the card it requires
    nearness: float = 0.3
    tomorrow: Share = 0.65  # the weight of tokens for a card that will not come again today

    # ability_value
    gap_shares: tuple[float, ...] = (0.04, 0.55, 0.32, 0.2, 0.12, 0.07)  # by how many points are lacking
    meeting_chance: float = 0.364  # the chance of meeting a card on any one day
    goal_ability: float = 0.345
    goal_distance: float = 0.374
    other_ability: float = 0.619
    help_ability: float = 0.7
    die_holds: Share = 0.75  # the chance that a die leaves a requirement as it is
    die_margin: float = 0.2
    unknown_cards: float = 0.302  # what a point is worth each day to the secrets and ideas not yet seen
    unaided_goal: Share = 0.313  # how much it matters to need no help
    unaided_other: Share = 0.6
    one_use_goal: Share = 0.8  # a spent tool's worth against a lasting one's
    one_use_other: Share = 0.2

    # card_values and deck_search
    help_cost: float = 2.22  # what another group gives up to join in
    more_help_cost: float = 1.32
    help_chance: Share = 0.75
    helping: float = 0.41  # the least that a card is worth if it lets its group help
    last_token: float = 45.0  # This is finite, as a tribe that misses the fifth victory token may yet win.
    placed_card: float = 0.5
    well_ordered: Share = 0.756  # how often a card deep in a deck gets its better use, explored or paid
    together: float = 1.06
    deck_cost: float = 0.81


WEIGHTS = Weights()
