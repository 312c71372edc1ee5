"""Reads a hint back, sentence by sentence, and checks each against the table and the expert's scores.

A sentence that no pattern here knows is a fault, so a new wording needs a check of its own.
"""

import random
import re

from paleo_desktop import Game
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.expert.reasons import TOKEN_KINDS
from paleo_desktop.coach.expert.reasons import ReasonKind as Kind
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.cards import RED, When
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.known_cards import shown_cards
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rules import piles, requirements
from paleo_desktop.model.spots import Zone
from paleo_desktop.words.card_text import action_label, tool_sentence
from paleo_desktop.words.nouns import abilities_phrase, group_name
from tests.support.hint_case import Case

CHECKS = []
SLIPS = 0.06  # Games with a few random moves reach the positions that people get into.


def says(*patterns):
    """Register a check for sentences of these forms, in which each {} is an argument."""

    def register(check):
        CHECKS.extend(
            (re.compile(re.escape(each).replace(r"\{\}", "([^.]+?)") + "(?: |$)"), check) for each in patterns
        )
        return check

    return register


_BROUGHT = {
    "a new human": lambda action: action.gain.human or action.then == "join",
    "a dream": lambda action: action.gain.dream,
    "an idea": lambda action: action.gain.idea,
    "a chance to craft": lambda action: action.gain.craft,
    "healing": lambda action: action.gain.heal,
    "a way to be rid of a skull": lambda action: action.gain.return_skull,
    "a step toward the painting": lambda action: action.gain.victory or action.gain.secret or action.gain.win,
    "a card that others ask for": lambda action: action.then,
    "a card worth keeping": lambda action: action.then not in (None, "remove", "discard"),
    "a danger that you can end for good": lambda action: action.then == "remove",
    "a rescue": lambda action: action.gain.rescue,
    "healing for a waiting human": lambda action: action.gain.heal_waiting,
    "a way to turn up a face-down card": lambda action: action.gain.turn_up,
}
# Each of these sentences is true if the move scores by a gain of that kind.
_GAINS = {
    "A face-down card that is turned up comes into play, and not into the decks.": Kind.TURN_UP,
    "It wins a piece of the painting.": Kind.VICTORY,
    "It turns up a secret, and secrets often lead to the painting.": Kind.SECRET,
    "A card in play is waiting for {}, which can go there only as you gain it.": Kind.STORED,
    "A new idea gives everyone more to craft.": Kind.IDEA,
    "It rids the tribe of a skull.": Kind.SKULL_RETURNED,
    "It rids you of {}.": Kind.CARD_LEAVES,
    "{} stays in play, and will go on being useful.": Kind.CARD_STAYS,
    "What it gives lets {} deal with {} this turn.": Kind.ENABLES,
    "In the Graveyard, {} counts toward the painting.": Kind.STEP,
    "Once in play, {} is a way toward the painting.": Kind.STEP,
    "Other cards ask for {}, so it is worth having.": Kind.STEP,
    "A new human brings health and abilities, which is worth one more mouth to feed.": Kind.HUMAN,
    "{} does most good with {}.": Kind.HUMAN,
    "Healing does most good on {}.": Kind.HEAL,
    "It heals up to {} damage, which keeps a death further off.": Kind.HEAL,
    "It keeps {} awake for longer.": Kind.DREAM,
    "It brings a dream, and dreams are the kindest cards.": Kind.DREAM,
    "It leaves the best chance to work with {}.": Kind.TOGETHER,
}
for _sentence, _kind in _GAINS.items():
    says(_sentence)(lambda case, *_, kind=_kind: case.share(kind) > 0)
# And each of these is true of any best move with one of these verbs.
_BY_VERB = {
    "Everyone has chosen, and nothing needs doing first.": [Verb.REVEAL],
    "The tribe must eat before anything else.": [Verb.FEED],
    "Nothing more is worth doing this turn.": [Verb.END_TURN],
    "Nothing more here would do the tribe any good.": [Verb.FINISH],
    "The requirements are met.": [Verb.GO_ON],
    "This card must be placed.": [Verb.PLACE],
    "It is the idea that you will miss least.": [Verb.MAKE_ROOM],
    "Someone must, and the tribe loses least this way.": [Verb.DIE],
    "You can spare it as easily as anything else.": [Verb.PAY],
    "Going on would gain less than giving up.": [Verb.GIVE_UP],
    "No action here would gain you anything now.": [Verb.IGNORE],
    "The cards that are left promise more harm than good.": [Verb.SLEEP],
    "It promises little, but staying awake is still a little better than sleeping.": [Verb.EXPLORE],
    "It suits {} best.": [Verb.TAKE, Verb.SHARE],
    "Your own card offers nothing better.": [Verb.HELP],
    "Losing {} costs the tribe less than any other way of taking this.": [Verb.HURT],
}
for _sentence, _verbs in _BY_VERB.items():
    says(_sentence)(lambda case, *_, verbs=_verbs: case.move.verb in verbs)
# Help is said to lessen one thing, which the helped action must then have.
_HELPED = {
    "With you there, the damage can fall where it hurts less.": Kind.DAMAGE,
    "With you there, the tribe loses less by the death.": Kind.DEATH,
    "Your abilities save the tools that it would use up.": Kind.ABILITIES,
    "Your abilities make the dice less of a risk.": Kind.ODDS,
    "With you there, the newcomer can join the group that gains most.": Kind.HUMAN,
    "With you there, the healing can reach your own wounded.": Kind.HEAL,
    "With you there, better things can be crafted.": Kind.CRAFT,
}


def unaided(case):
    leader = case.reason(Kind.HELPS).groups[0]
    own = [
        each
        for each in case.others
        if each.move.group == leader and each.move.verb not in (Verb.HELP, Verb.HEAL)
    ]
    return next(
        each
        for each in own
        if not (action := case.action(each)) or action.when is not When.FREE or action.gain.ignore_danger
    )


for _sentence, _kind in _HELPED.items():
    says(_sentence)(lambda case, kind=_kind: case.share(kind) > case.share(kind, of=unaided(case)))


@says("Without your help, it would cost {}.")
def _(case, loss):
    return case.costs(unaided(case), loss)


@says("You get {}, and tonight you are {} short.")
def _(case, things, short):
    return gets(case, things) and is_short(case, case.about, int(short))


@says("You get {}.")
def gets(case, things):
    case.about, count = case.thing(things)
    gained = sum(
        each.count
        for each in case.best.reasons
        if each.kind in TOKEN_KINDS and each.name == case.about and each.count > 0
    )
    action = case.action(case.best)
    printed = sum(each.count for each in action.gain.tokens if case.about in each.kinds) if action else count
    return (
        0
        < count
        == gained
        <= min(
            printed,
            case.view.supply[case.about]
            + sum(each.count for each in (action.pay.tokens if action else ()))
            + bool(case.state.pending),
        )
    )


def is_short(case, kind, count):
    return any(kind in due.amount.kinds and due.short == count for due in case.view.bill)


@says("Tonight you are {} short.", "Tonight you need {}.")
def _(case, things):
    return is_short(case, *case.thing(things)) and case.thing(things)[0] == case.about


@says("Tonight will use up {}, and more nights will come.")
def _(case, things):
    kind, count = case.thing(things)
    return kind == case.about and any(
        due.amount.kinds == (kind,) and due.amount.count == count for due in case.view.bill
    )


@says("It is wanted for the nights to come.")
def _(case):
    actions = [option.action for card in case.view.upkeep.cards for option in card.options]
    asked = {
        kind for each in actions for amount in each.pay.tokens + each.needs.holding for kind in amount.kinds
    }
    protects = case.about in case.state.kit.shields and any(each.suffer.damage for each in actions)
    return protects or case.about in {"food", *asked}


@says("A card in play is waiting for it.")
def _(case):
    return any(
        case.about in amount.kinds
        for shown in shown_cards(case.view)
        for action in shown.card.actions
        for amount in action.stored
    )


@says("It goes into crafting {}.")
def _(case, tool):
    made = case.thing(tool)[0]
    recipes = [action for card in all_cards(case) for action in card.actions] + [
        each.printed_recipe for each in case.state.kit.tools.values()
    ]
    return any(
        any(made in each.kinds for each in action.gain.tokens)
        and any(case.about in each.kinds for each in action.pay.tokens)
        for action in recipes
    )


def all_cards(case):
    state = case.state
    hidden = [*state.face_down, *state.dream_deck, *state.river_deck, *state.river_discard]
    hidden += [piece for group in state.groups for piece in (*group.deck, group.lane) if piece]
    return [card.printed for card in (*case.met, *(piece.card for piece in hidden))]


def advances(action):
    gain = action.gain
    return gain.victory or gain.secret or gain.win or action.then or action.when is When.FINALE


def gives(case, ability):
    tool, index = case.state.kit.tools[case.about], ABILITIES.index(ability)
    return tool.gives[index] + tool.spend[index] + tool.any_ability


@says("One more {} wins {}.")
def _(case, ability, title):
    have, pool = (
        requirements.abilities(case.state, case.everyone),
        requirements.pool(case.state, case.everyone),
    )
    return gives(case, ability) and any(
        action.gain.victory
        and not action.needs.dice
        and any(sum(have.short_of(way)) == 1 == getattr(have.short_of(way), ability) for way in action.wanted)
        and all(
            requirements.count_in(pool, each.kinds) >= each.count
            for each in action.pay.tokens + action.needs.holding
        )
        for card in case.cards(title)
        for action in card.actions
    )


@says("{} needs {}, and the tribe has {}.")
def _(case, title, need, have):
    ability, count = case.thing(need)
    ways = [
        way
        for card in case.cards(title)
        for action in card.actions
        if advances(action)
        for way in action.wanted
    ]
    total = sum(getattr(group.abilities, ability) for group in case.view.groups)
    return (
        gives(case, ability)
        and count > int(have) == total
        and any(getattr(way, ability) == count for way in ways)
    )


@says("{} will ask for {}.")
def _(case, title, things):
    kind, count = case.thing(things)
    actions = [action for card in case.cards(title) for action in card.actions if advances(action)]
    return kind == case.about and any(
        count == sum(each.count for each in action.pay.tokens + action.needs.holding if kind in each.kinds)
        for action in actions
    )


@says("The way to the painting will call for {}.")
def _(case, ability):
    actions = [action for card in all_cards(case) for action in card.actions if advances(action)]
    return gives(case, ability) and any(
        action.needs.dice or any(getattr(way, ability) for way in action.wanted) for action in actions
    )


@says("It will be needed on the way to the painting.")
def _(case):
    actions = [action for card in all_cards(case) for action in card.actions if advances(action)]
    tool = case.state.kit.tools.get(case.about)
    return (tool and tool.river) or any(
        case.about in each.kinds for action in actions for each in action.pay.tokens + action.needs.holding
    )


@says("You can then craft {}.")
def _(case, thing):
    case.about = case.thing(thing)[0]
    is_an_idea = any(each.card.title == thing for each in case.view.workbench)
    return case.share(Kind.CRAFT) > 0 and (is_an_idea or case.reason(Kind.CRAFT).name == case.about)


@says("It may bring {}.")
def may_bring(case, thing):
    if thing.startswith("a chance to craft "):
        case.about, thing = case.thing(thing.removeprefix("a chance to craft "))[0], "a chance to craft"
    elif thing not in _BROUGHT:
        case.about = case.thing(thing)[0]
    brings = _BROUGHT.get(thing, lambda action: any(case.about in each.kinds for each in action.gain.tokens))
    return any(brings(action) for _, action in case.behind(case.move))


@says("It is likelier than {} to bring {}.")
def _(case, back, thing):
    return may_bring(case, thing) and case.share(Kind.BACK) > case.share(Kind.BACK, of=case.rival_back(back))


@says("It may be {}, where the tribe could now win a piece of the painting.")
def _(case, title):
    gains = [action.gain for card, action in case.behind(case.move) if card.title == title]
    return any(gain.victory or gain.win for gain in gains)


@says("It may be {}, where the tribe could now turn up a secret.")
def _(case, title):
    return any(card.title == title and action.gain.secret for card, action in case.behind(case.move))


@says("It is safer than {}.", "It is likely to cost less than {}.", "On the whole it promises more than {}.")
def _(case, back):
    return case.share(Kind.BACK) > case.share(Kind.BACK, of=case.rival_back(back))


@says("There is little to choose between this and {}.")
def _(case, back):
    return case.best.score - case.rival_back(back).score < 0.2


@says("It leaves your deck in a better order than taking {} now would.")
def _(case, back):
    return case.share(Kind.REST_OF_DAY) > case.share(Kind.REST_OF_DAY, of=case.rival_back(back))


@says("Facing a red card now keeps it out of your payments, where it would do 1 damage.")
def _(case):
    return piles.piece_at(case.state, case.move.source).card.back == RED


def backs_left(case):
    return [piece.card.back for piece in case.state.groups[case.move.group].deck]


@says(
    "It promises little, but it clears the way to {} cards that are not red.",
    "It promises little, but it clears the way to a card that is not red.",
)
def _(case, count=1):
    rest = [
        back
        for slot, back in enumerate(backs_left(case))
        if slot != case.move.source.slot or case.move.source.zone is not Zone.DECK
    ]
    return int(count) == len(rest) - rest.count(RED) and case.share(Kind.REST_OF_DAY) > 0


def sleeping(case):
    return next(
        each for each in case.others if (each.move.verb, each.move.group) == (Verb.SLEEP, case.move.group)
    )


@says("It promises little, but sleeping now would leave tonight's needs unmet.")
def _(case):
    return case.share(Kind.SLEEP, of=sleeping(case)) < 0 and not case.view.upkeep.outlook.is_safe


@says("Sleeping now would lose the game tonight.")
def _(case):
    return case.view.upkeep.outlook.loses


@says("Your deck is empty.")
def _(case):
    return not backs_left(case)


@says("The last card is red, and sleeping avoids it.", "Only red cards are left, and sleeping avoids them.")
def _(case):
    return set(backs_left(case)) == {RED}


@says(
    "Of your {} cards, one is red, and the others do not make up for the risk.",
    "Of your {} cards, {} are red, and the others do not make up for the risk.",
)
def _(case, count, reds=1):
    return (int(count), int(reds)) == (len(backs_left(case)), backs_left(case).count(RED))


@says("Tools can make up the {} {} that you lack.")
def _(case, count, ability):
    reason = next(each for each in case.best.reasons if (each.kind, each.name) == (Kind.ABILITIES, ability))
    have = getattr(requirements.abilities(case.state, reason.groups), ability)
    return reason.need - reason.have == int(count) and (have == reason.have or bool(case.state.pending))


@says("Together you have {}, which is enough.")
def _(case, things):
    ability, count = case.thing(things)
    reason = next(each for each in case.best.reasons if (each.kind, each.name) == (Kind.ABILITIES, ability))
    return (
        reason.need
        <= count
        == sum(getattr(case.view.groups[each].abilities, ability) for each in reason.groups)
    )


@says("No roll of the dice can stop it.", "You can go on after {} rolls in 100.")
def _(case, percent=100):
    return abs(100 * case.reason(Kind.ODDS).chance - int(percent)) <= 0.5


@says("In {} calls of 100 the dice open a better action, which is worth {}.")
def _(case, percent, cards):
    return 0 < int(percent) == round(100 * case.reason(Kind.ODDS).chance) and case.costs(case.best, cards)


@says("“{}” would cost {}.", "“{}” would cost {}, which is more than it gives.")
def _(case, label, loss):
    named = [
        each
        for each in case.others
        if (action := case.action(each)) and action_label(action, each.card) == label
    ]
    return any(case.costs(each, loss) for each in named)


@says("The other way would cost {}.", "Going on would cost {}, which is more than it gives.")
def _(case, loss):
    return any(case.costs(each, loss) for each in case.others)


@says("It costs {}, which hurts less just now than {}.")
def _(case, own, theirs):
    def loss(scored):
        return sum(
            min(each.share, 0) for each in scored.reasons if each.kind not in (Kind.OTHERS, Kind.ORDER)
        )

    return case.costs(case.best, own) and any(
        case.costs(each, theirs) and loss(each) < loss(case.best) for each in case.others
    )


@says("That is worth {}.", "It costs {}, and nothing better can be done.")
def _(case, loss):
    return case.costs(case.best, loss)


@says("Giving up would leave only the card's negative action.")
def _(case):
    return any(case.share(Kind.FALLBACK, of=each) < 0 for each in case.others)


@says("It gives its group {} for good.")
def _(case, abilities):
    return abilities == abilities_phrase(case.state.kit.tools[case.about].gives)


@says("“{}” would lose the game.", "The other way would lose the game.")
def _(case, label=""):
    losing = [each for each in case.others if case.reason(Kind.LOSES, each)]
    return any(not label or action_label(case.action(each), each.card) == label for each in losing)


@says("{} can win the game as soon as you reveal a card with a help icon.")
def _(case, title):
    wins = [each for card in case.cards(title) for each in card.actions if each.gain.victory or each.gain.win]
    have = requirements.abilities(case.state, case.everyone)
    spare = sum(requirements.pool(case.state, case.everyone).get(name, 0) for name in case.state.kit.tools)
    return any(
        each.when is When.HELP
        and (each.gain.win or (case.view.victory == 4 and case.view.finale == "none"))
        and min((sum(have.short_of(way)) for way in each.wanted), default=0) <= 3 * spare
        for each in wins
    )


@says("This back has one {} times in 100.")
def _(case, percent):
    icons = {card.help and not card.place for card, _ in case.behind(case.move)}
    return int(percent) == round(100 * case.reason(Kind.READY).chance) and (True in icons) == (
        int(percent) > 0
    )


@says("Nothing can save {}.")
def _(case, title):
    return not case.others and case.reason(Kind.DEATH) and case.cards(title)


@says("That saves the healthiest for a heavier blow.")
def _(case):
    def left(move):
        human = case.view.groups[move.target.group].humans[move.target.slot]
        return human.card.human.health - human.damage

    return any(left(move) > left(case.move) for move in case.game.legal_moves() if move.verb is Verb.HURT)


@says("The game is won all the same.", "No harm that it does on the way can take the win from you.")
def _(case):
    return case.wins()


@says("It finishes the painting.", "It wins the game.")
def _(case):
    helps = case.move.verb is Verb.HELP and case.view.finale == "none"
    return case.share(Kind.WINS) > 0 and (helps or case.wins() or case.reason(Kind.WINS).count)


@says(
    "It wins the last piece of the painting. The finale follows, and you would win it about {} times in 100."
)
def _(case, percent):
    return case.view.finale == "ahead" and int(percent) == round(100 * case.reason(Kind.FINALE).chance)


@says("It leads to the rest of the finale, which you would win about {} times in 100.")
def _(case, percent):
    return case.view.finale == "now" and int(percent) == round(100 * case.reason(Kind.FIGHT).chance)


@says("Every choice here brings the fifth skull, so the finale cannot be survived.")
def _(case):
    def is_lost(game):
        if game.outcome or not game.state.finale:
            return game.outcome == "lost"
        return all(is_lost(after(game, move)) for move in game.legal_moves())

    def after(game, move):
        (game := game.copy()).play(move)
        return game

    return case.view.finale == "now" and is_lost(case.game)


@says("The tribe is better off in the state “{}”.")
def _(case, state):
    is_new = state == case.reason(Kind.STATE).name and state not in case.view.states.values()
    return is_new and case.share(Kind.STATE) > 0


@says("It brings {} home from the waiting area.")
def _(case, title):
    return case.share(Kind.RESCUE) > 0 and case.view.waiting_humans[0].card.title == title


@says("It heals {}, whose death in the waiting area would be a skull.")
def _(case, title):
    top = case.view.waiting_humans[0]
    return case.share(Kind.HEALS_WAITING) > 0 and top.card.title == title and top.damage


@says("It settles the card at no cost.")
def _(case):
    return all(
        each.share >= 0 for each in case.best.reasons if each.kind not in (Kind.OTHERS, Kind.ORDER, Kind.ODDS)
    )


@says("It leaves more for tonight's other cards.")
def _(case):
    return any(case.share(Kind.OTHERS) > case.share(Kind.OTHERS, of=each) for each in case.others)


@says("No action here is open to you now.")
def _(case):
    rows = [each for each in case.others if each.move.verb is Verb.ACT and each.move.group == case.move.group]
    return not any(each.move.target.whole_card == case.move.source for each in rows)


@says("The roll is out of your reach.")
def _(case):
    return not any(each.move.verb in (Verb.GO_ON, Verb.SPEND) for each in case.others)


@says("It stops {} damage.")
def _(case, count):
    return 0 < int(count) <= case.state.pending[-1].amount


@says("It gets you past the danger unharmed.")
def _(case):
    return case.move.verb is Verb.WARD or case.action(case.best).gain.ignore_danger


@says("{} can bear it best, and keeps one heart.", "{} can bear it best, and keeps {} hearts.")
def _(case, title, left=1):
    human = case.view.groups[case.move.target.group].humans[case.move.target.slot]
    return (human.card.title, human.card.human.health - human.damage - case.move.source.slot) == (
        title,
        int(left),
    )


@says("Keep your protection for when it matters more.")
def _(case):
    return any(each.move.verb is Verb.PREVENT for each in case.others)


@says("Someone must die, and the tribe loses least with {}.")
def _(case, title):
    humans = [
        (case.view.groups[move.target.group].humans[move.target.slot], move)
        for move in case.game.legal_moves()
    ]
    return case.cards(title) and all(
        human.card.human.health - human.damage <= move.source.slot for human, move in humans
    )


@says("You can spare it more easily than {}.")
def _(case, things):
    case.about = case.thing(things)[0]
    return any(each.move.source.token == case.about and each.score < case.best.score for each in case.others)


@says("It would do better still if {} helped first.")
def _(case, names):
    return all(group_name(case.view, group) in names for group in case.reason(Kind.WANTS_HELP).groups)


def faults(game, met, titles):
    """Return the hint's text, and whatever is wrong with it. `met` are the cards seen so far."""
    case, given = Case(game, met), hint(game, deep=False)
    found = ["it is not the best move"] * (given.move != case.move)
    shown = {card.title for card in met}
    # Labels and the titles of met cards may contain the title of another.
    rest = re.sub("“[^”]*”|" + "|".join(map(re.escape, sorted(shown, key=len, reverse=True))), "", given.why)
    found += [f"it spoils {title}" for title in titles - shown if re.search(rf"\b{re.escape(title)}\b", rest)]
    text = given.why
    while text:
        tool = case.state.kit.tools.get(case.about)
        if tool and text.startswith(use := tool_sentence(tool).partition(" Crafted from")[0]):
            text = text.removeprefix(use).lstrip()
        elif matches := [(match, check) for pattern, check in CHECKS if (match := pattern.match(text))]:
            match, check = max(matches, key=lambda each: len(each[0].re.pattern))
            found += [] if check(case, *match.groups()) else [f"false: {match[0].strip()}"]
            text = text[match.end() :]
        else:
            return given.why, [*found, f"unknown: {text}"]
    return given.why, found


def sweep(box, modules, groups, seed, one_in=1):
    """Yield `faults` for one decision in so many of a game that is mostly well played."""
    game, expert, chance = Game.new(box, modules, groups, seed), Expert(seed), random.Random(seed)
    titles, met = {card.title for each in box.sets for card in each.cards}, set()
    while game.outcome is None and game.state.day < 12:
        met |= {each.card for each in shown_cards(Referee(game).view)}
        if len(legal := game.legal_moves()) > 1 and chance.randrange(one_in) == 0:
            yield faults(game, met, titles)
        game.play(chance.choice(legal) if chance.random() < SLIPS else expert.decide(game))
