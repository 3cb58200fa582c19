"""A second roller, which joins in only the throws that it is told to."""

from veilkeeper.core.dice import Throw
from veilkeeper_qt.tray.roller import Roller


class Echo(Roller):
    """Has no clock of its own. While it has not joined, nothing that its leader does reaches it."""

    def __init__(self, leader: Roller) -> None:
        super().__init__(leader)
        self._leader = leader
        self._rests_owed = 0
        leader.moved.connect(self._keep_up)
        leader.rested.connect(self._rest)

    def start(self, throw: Throw) -> None:
        """Tumbles the dice on both rollers."""
        self._leader.start(throw)
        self.throw, self.motion, self.rolling = throw, self._leader.motion, True
        self._keep_up()

    def skip(self) -> None:
        if self.rolling:
            self._leader.skip()

    def tick(self) -> None:
        if self.rolling:
            self._leader.tick()

    def _keep_up(self) -> None:
        if self.rolling:
            self.poses, self.rolling = self._leader.poses, self._leader.rolling
            self.late_frames = self._leader.late_frames
            self._rests_owed += not self.rolling
            self.moved.emit()

    def _rest(self) -> None:
        if self._rests_owed:
            self._rests_owed -= 1
            self.rested.emit()

    def _finish(self) -> None:
        # The leader may have stopped already, and still be telling others so.
        self._keep_up()
        super()._finish()

    def _take(self, throw: Throw | None) -> None:
        if throw == self._leader.throw:
            self.throw, self.motion = throw, self._leader.motion
        super()._take(throw)
