"""What nobody planned: the event that doubles on the oracle bring, and a scene's twist."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.values import Face
from veilkeeper.core.words import sentence, shortened
from veilkeeper.story.random_tables.drawing import Result
from veilkeeper.story.random_tables.rows import BUNDLED, lines_of, table_named
from veilkeeper.story.world.casting import BLANK, Casting, mention_named
from veilkeeper.story.world.threads import open_threads

_INTERRUPTED, _TWISTED = 1, 2


def event(draft: Draft) -> str:
    """Names a public person or thread, if there is one. The next entry is about them."""
    casting = Casting(draft, draft.dice.new_id())
    lines = [line for line in lines_of(draft, "events") if casting.fits(line)]
    of_people = [line for line in lines if BLANK.search(line)]
    threads = [each for each in open_threads(draft) if not each.hidden]
    of_threads = lines_of(draft, "thread_events") if threads else []
    if of_threads and (not of_people or draft.dice.roll() <= 2):
        thread = draft.mention(draft.dice.pick(threads))
        return f"{sentence(casting.fill(draft.dice.pick(of_threads)))} Thread: {sentence(shortened(thread.name, 200))}"
    text = sentence(casting.fill(draft.dice.pick(of_people or lines or ["Something unexpected happens"])))
    mention_named(draft, text)
    return text


class RollForTwist(Move):
    """Tests a new scene with one die: on 1 an event breaks in, and on 2 it has a twist from the game's table."""

    face: Face | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        face = draft.dice.face(self.face)
        twists = lines_of(draft, "twists", BUNDLED)
        if face == _TWISTED and twists:
            twist = Result(draft, draft.dice).of(draft.dice.pick(twists), table_named(draft, f"{BUNDLED}twists"))
            word, told = "Twist", f"A twist: {sentence(twist)}"
        elif face in (_INTERRUPTED, _TWISTED):
            word, told = "Interrupted", f"The scene is interrupted. {event(draft)}"
        else:
            word, told = "As expected", ""
        draft.throw = Throw(dice=(Die(face=face, label=word),), source="typed" if self.face else "rolled")
        draft.secret, draft.label = self.secret, "Test the scene for a twist"
        text = f"{told or 'The scene begins as expected.'} (Rolled {face}; a 1 or 2 changes the scene.)"
        draft.say(text, "oracle", story=told, verdict=Verdict(word=word, tone="accent"))
