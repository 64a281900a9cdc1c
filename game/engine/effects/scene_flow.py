"""Effects that steer a scene: words, tests, tables, flags and time."""

from dataclasses import replace

from game.content.effects.story import (
    Branch,
    CloseScene,
    Depart,
    Inscription,
    Linger,
    MagicPower,
    OpenScene,
    PlaySound,
    Remember,
    RollTable,
    SetFlag,
    Tell,
    Test,
    UnsetFlag,
    Wait,
)
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.perception import SIGHT
from game.engine.model.steps.scenes import (
    AskLuck,
    InvokePower,
    OfferChoices,
    PickChooser,
    ReadInscription,
    StartScene,
)
from game.engine.model.steps.turns import EndGame, PassTime
from game.engine.model.world import World
from game.engine.mutations.clues import note_clue
from game.engine.mutations.narration import narrate
from game.engine.mutations.skill_checks import rolled, seconds, tested
from game.engine.queries.creatures import alive
from game.engine.queries.names import filled, the
from game.engine.queries.party import around
from game.engine.queries.seats import seat_of
from game.engine.queries.triggers import is_caught, is_other_party


@handles(Tell)
def tell(w: World, effect: Tell, subject: int, roles: Roles) -> None:
    narrate(w, effect.tell, roles)


@handles(Remember)
def remember(w: World, effect: Remember, subject: int, roles: Roles) -> None:
    note_clue(w, filled(w, effect.remember, roles))


@handles(Inscription)
def inscription(w: World, effect: Inscription, subject: int, roles: Roles) -> None:
    w.then(ReadInscription(effect.inscription, replace(roles, actor=subject)))


@handles(MagicPower)
def power(w: World, effect: MagicPower, subject: int, roles: Roles) -> None:
    w.then(InvokePower(effect.power, roles))


@handles(PlaySound)
def sound(w: World, effect: PlaySound, subject: int, roles: Roles) -> None:
    w.emit("sound", what=effect.sound)


@handles(Test)
def test(w: World, effect: Test, subject: int, roles: Roles) -> None:
    if not alive(w, subject):
        return
    if effect.test == "luck" and subject in w.state.party and not effect.secret:
        w.then(*SIGHT, AskLuck(subject, roles, effect.pass_, effect.fail, effect.modifier))
    else:
        passed = tested(w, subject, effect.test, effect.modifier, secret=effect.secret)
        if effect.secret and w.state.table.private and subject in w.state.party:
            roles = replace(roles, seat=seat_of(w, subject))
        w.do(effect.pass_ if passed else effect.fail, roles)


@handles(RollTable)
def table(w: World, effect: RollTable, subject: int, roles: Roles) -> None:
    label = effect.about or (
        the(w, roles.owner).removeprefix("the ").capitalize() if roles.owner else "Chance"
    )
    result = rolled(w, effect.dice, label, None if effect.secret else subject, secret=effect.secret)
    w.do(effect.row(result), roles)


@handles(Branch)
def branch(w: World, effect: Branch, subject: int, roles: Roles) -> None:
    w.do(effect.then, roles)


@handles(SetFlag)
def set_flag(w: World, effect: SetFlag, subject: int, roles: Roles) -> None:
    goal = w.content.adventure.goal
    if effect.set in goal and effect.set not in w.state.flags:
        w.emit("goal", f"Done: {goal[effect.set].rstrip('.')}.", what=effect.set)
    w.state.flags.add(effect.set)


@handles(UnsetFlag)
def unset_flag(w: World, effect: UnsetFlag, subject: int, roles: Roles) -> None:
    w.state.flags.discard(effect.unset)


@handles(OpenScene)
def open_scene(w: World, effect: OpenScene, subject: int, roles: Roles) -> None:
    """Opens a scene for a hero. One with no choices stays with whoever set a monster's trigger off."""
    has_choices = bool(w.content.scenes[effect.scene].choices)
    picked = roles.nearby and subject == roles.actor
    caught = subject not in w.state.party and (picked or is_caught(w, subject, roles))
    if caught and has_choices:
        return
    stays = not has_choices and (caught or is_other_party(w, subject, roles))
    actor = subject if stays or subject in w.state.party else w.state.leader
    within = Roles(
        actor,
        roles.owner,
        roles.friend,
        bank=roles.bank,
        answering=roles.answering,
        cells=roles.cells,
        kind=roles.kind,
        bearer=roles.bearer,
        melee=roles.melee,
        nearby=picked,
    )
    w.then(StartScene(effect.scene, within))


@handles(CloseScene)
def close(w: World, effect: CloseScene, subject: int, roles: Roles) -> None:
    close_scene(w, roles)


def close_scene(w: World, roles: Roles) -> None:
    """Withdraws the choices of the scene in which an effect is running."""
    agenda = w.state.agenda
    for place in reversed(range(len(agenda))):
        offer = step.offer if isinstance(step := agenda[place], PickChooser) else step
        if isinstance(offer, OfferChoices) and offer.scene == roles.scene:
            del agenda[place]
            return


@handles(Wait)
def wait(w: World, effect: Wait, subject: int, roles: Roles) -> None:
    if time := seconds(w, effect.wait, "Time"):
        w.then(PassTime(time))


@handles(Linger)
def linger(w: World, effect: Linger, subject: int, roles: Roles) -> None:
    w.do(w.content.adventure.on_linger, Roles(subject))


@handles(Depart)
def depart(w: World, effect: Depart, subject: int, roles: Roles) -> None:
    w.then(EndGame("left", tuple(around(w, w.pos(subject)))))
