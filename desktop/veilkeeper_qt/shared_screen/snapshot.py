"""All that the shared screen tells, gathered from the feed and the controls."""

from collections.abc import Iterator

from veilkeeper.core.model.records import Character, Framing, Waiting
from veilkeeper.core.play.overview import Gauge, Notice
from veilkeeper.core.sheet.fields import Tone
from veilkeeper.core.words import count
from veilkeeper.story.world.cast import colours
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.showing import Backdrop, Showing
from veilkeeper_qt.shared_screen.controls.panel import ControlPanel
from veilkeeper_qt.shared_screen.feed import Feed
from veilkeeper_qt.shared_screen.party import MOST_CARDS, Member
from veilkeeper_qt.shared_screen.stage import event_words
from veilkeeper_qt.shared_screen.stakes import odds_in_words


class Snapshot:
    def __init__(self, feed: Feed, controls: ControlPanel) -> None:
        state = feed.state
        self.overview, self.events, self.stakes = feed.seat.overview, feed.events, controls.stakes
        actor = state.find_actor(self.stakes.actor) if self.stakes else None
        self.actor = actor.name if actor else self.stakes.actor if self.stakes else ""

        lit = controls.actor_id or self.overview.turn
        here = [character for character in state.all(Character) if character.here]
        shown = here[:MOST_CARDS]
        if late := [character for character in here[MOST_CARDS:] if character.id == lit]:
            shown[-1:] = late
        waiting = {roll.character for roll in state.all(Waiting)} - {lit}
        tones = colours(state)
        self.colour = tones.get(controls.actor_id, "")
        self.members = [
            Member(
                each.id,
                each.name,
                feed.picture(each.framed),
                feed.seat.card(each),
                each.id == lit,
                each.id in waiting,
                tones[each.id],
            )
            for each in shown
        ]
        foes = ((state.actor(foe.id), foe.card) for foe in self.overview.foes)
        self.foes = [Member(npc.id, npc.name, feed.picture(npc.framed), card, npc.id == lit) for npc, card in foes]
        self.left_out = len(here) - len(shown)

        showing = state.one(Showing)
        subject = state.at((showing.kind, showing.subject))
        self.subject = subject if isinstance(subject, Clock | Person | Handout) else None
        self.notes = subject.text if isinstance(subject, Handout) else state.notes(subject) if subject else ""
        self.picture = feed.picture(subject.framed) if isinstance(subject, Person) else None
        self.framing, self.pictures = showing.framing or Framing(), feed.pictures
        self.backdrop = state.get(Handout, state.one(Backdrop).handout)
        self.title, self.previously = feed.scene_title, feed.previously

        # Where not all fit, those that are still running matter more.
        clocks = sorted(state.all(Clock), key=lambda clock: clock.filled == clock.size)
        self.standing = [*self.overview.notices, *map(_clock_notice, clocks), *dict(self.overview.debts).values()]
        """What stays in a corner between rolls."""
        self.notices = [*self._in_brief(), *self.standing]
        """The same beside the dice or the controls, with what has no room to stand large there."""

    def _in_brief(self) -> Iterator[Notice]:
        if self.overview.announced:
            yield self.overview.announced
        if chase := self.overview.chase:
            distance = Gauge(label="", value=chase.lead, size=chase.length, tone="accent", form="square")
            yield Notice(title="Chase", text=chase.standing, gauge=distance)
        if self.foes:
            yield Notice(title="Foes", text=" · ".join(map(_foe_in_brief, self.foes)))

    def spoken(self) -> str:
        """For a screen reader."""
        overview = self.overview
        parts = [overview.heading, overview.aim, *map(_said, overview.shared)]
        parts += [_joined(notice.title, notice.text, _said(notice.gauge)) for notice in self.notices]
        for member in self.members:
            card = member.card
            acting = "acting now" if member.lit else ""
            parts.append(_joined(member.name, acting, member.status, *map(_said, card.gauges)))
            if member.lit:
                parts += [_joined(line.name, line.lead, _said(line.gauge)) for line in card.lines + card.reserves]
        if self.left_out:
            parts.append(count(self.left_out, "more character"))
        if self.subject:
            parts += [f"Shown: {self.subject.name}", self.notes]
        parts += [self.title, f"Previously: {self.previously.text}" if self.previously else ""]
        if stakes := self.stakes:
            parts.append(_joined(self.actor, stakes.aim, *(words for words, _ in stakes.terms)))
            parts.append(f"Consequences: {stakes.consequences}" if stakes.consequences else stakes.remark)
            parts.append(odds_in_words(stakes.odds))
        if self.events:
            parts.append(f"Latest: {event_words(self.events[0])}")
        return " ".join(f"{part.removesuffix('.')}." for part in parts if part)


def _foe_in_brief(foe: Member) -> str:
    numbers = (_said(gauge) for gauge in foe.card.gauges if gauge.label)
    how = _joined(*numbers, foe.status.removeprefix("unhurt").lstrip(", "))
    return f"{foe.name} ({how})" if how else foe.name


def _clock_notice(clock: Clock) -> Notice:
    tone: Tone = "danger" if clock.filled == clock.size else "accent"
    face = Gauge(label="", value=clock.filled, size=clock.size, tone=tone, form="clock")
    return Notice(title=clock.name, gauge=face, clock=clock.id)


def _said(gauge: Gauge | None) -> str:
    if gauge is None:
        return ""
    if gauge.figure_first:
        return f"{gauge.value} {gauge.label}"
    return f"{gauge.label} {gauge.value}{f' of {gauge.size}' if gauge.size else ''}".strip()


def _joined(*parts: str) -> str:
    return ", ".join(part for part in parts if part)
