"""Where the present scene is, and who is in it. Its title is the journal's latest entry of the kind `scene`."""

from collections.abc import Sequence
from typing import ClassVar

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed, sentence
from veilkeeper.story.world.people import Person


class Scene(Single):
    KIND, NOUN, BY_HAND = "scene", "scene", False
    SHOWN = ("place", "present")
    LINKS: ClassVar[dict[str, str]] = {"place": Person.KIND, "present": Person.KIND}
    place: Id = ""
    present: tuple[Id, ...] = ()


def in_scene(state: State) -> list[Person]:
    """The place first, if there is one."""
    scene = state.one(Scene)
    return [person for each in (scene.place, *scene.present) if (person := state.get(Person, each))]


def setting(people: Sequence[Person]) -> str:
    """Where a scene is and who is in it, in a sentence each."""
    places = listed(each.name for each in people if each.kind == "place")
    others = listed(each.name for each in people if each.kind != "place")
    return " ".join(sentence(f"{word} {names}") for word, names in (("At", places), ("With", others)) if names)


def put_scene(draft: Draft, place: str, present: tuple[str, ...]) -> None:
    if place and place != draft.one(Scene).place and (where := draft.before.need(Person, place)).kind != "place":
        raise Refusal(f"{where.name} is not a place.")
    scene = Scene(place=place, present=tuple(each for each in dict.fromkeys(present) if each and each != place))
    if scene == Scene():
        draft.remove(scene)
    else:
        draft.put(scene)


class SetScene(Move):
    """Changes the scene that is under way. What is left out stays as it is."""

    place: Id | None = None
    present: tuple[Id, ...] | None = None

    def apply(self, draft: Draft) -> None:
        scene, already = draft.one(Scene), in_scene(draft)
        place = scene.place if self.place is None else self.place
        put_scene(draft, place, scene.present if self.present is None else self.present)
        draft.label = "Change the scene"
        for person in in_scene(draft):
            if person not in already:
                draft.mention(person)
                news = f"The scene is at {person.name}." if person.id == place else f"{person.name} is in the scene."
                draft.say(news, "cast", story="", mend=False)
