"""One die in flight: a rigid, rounded cube that bounces on the felt."""

from math import hypot
from random import Random

from veilkeeper_qt.tray.physics.cube import BEVEL, CORE, REACH, Pose, axes, levelled, normalised, standing_height

STEP = 1 / 72
GRAVITY = 150.0
BOUNCE = 0.5
FRICTION = 0.55
AGILITY = 1.6
"""The inverse of a die's moment of inertia, for a mass of one."""
TOUCHING = 0.06
CALM_STEPS = 3
HURRY_AT, LAY_FLAT_AT = 1.0, 1.35
"""Seconds after which the felt drags harder, and after which a die that still rocks is eased flat."""


class Body:
    __slots__ = ("calm", "spin_x", "spin_y", "spin_z", "turn", "vx", "vy", "vz", "x", "y", "z")

    def __init__(self, x: float, y: float, pace: float, chance: Random) -> None:
        between = chance.uniform
        self.x, self.y, self.z = x, y, between(3.5, 7)
        self.turn = normalised(*(chance.gauss(0, 1) for _ in range(4)))
        self.vx, self.vy, self.vz = between(0.3, 1.3) * pace, between(-0.8, 0.8) * pace, between(-6, 8)
        self.spin_x, self.spin_y, self.spin_z = between(-14, 14), between(8, 22), between(-10, 10)
        self.calm = 0

    @property
    def asleep(self) -> bool:
        return self.calm > CALM_STEPS

    def pose(self) -> Pose:
        # A hard landing sinks into the felt for one step, which should not be seen.
        z = max(self.z, standing_height(self.turn)) if self.vz < -3 and self.z < REACH else self.z
        return Pose(self.x, self.y, z, self.turn)

    def advance(self, time: float) -> None:
        if time > LAY_FLAT_AT:
            self._lay_flat()
            return
        self.vz -= GRAVITY * STEP
        touching = self.z < REACH + TOUCHING and self._meet_felt()
        if touching:
            drag = 0.996 if time < HURRY_AT else 0.91
            self.vx *= drag
            self.vy *= drag
            self.spin_x *= drag
            self.spin_y *= drag
            self.spin_z *= drag * 0.98
        self.x += self.vx * STEP
        self.y += self.vy * STEP
        self.z += self.vz * STEP
        w, x, y, z = self.turn
        a, b, c = self.spin_x * STEP / 2, self.spin_y * STEP / 2, self.spin_z * STEP / 2
        self.turn = normalised(
            w - a * x - b * y - c * z, x + a * w + b * z - c * y, y + b * w + c * x - a * z, z + c * w + a * y - b * x
        )
        still = touching and self.z < 1.01 and hypot(self.vx, self.vy, self.spin_x, self.spin_y, self.spin_z) < 0.55
        self.calm = self.calm + 1 if still else 0
        if self.calm > CALM_STEPS:
            self._sleep()

    def _lay_flat(self) -> None:
        self.turn = levelled(self.turn, 0.21)
        self.z = max(standing_height(self.turn), self.z - 0.13)
        if self.z < 1.004:
            self._sleep()

    def _sleep(self) -> None:
        self.calm, self.z, self.turn = CALM_STEPS + 1, 1.0, levelled(self.turn)
        self.vx = self.vy = self.vz = self.spin_x = self.spin_y = self.spin_z = 0.0

    def _contacts(self) -> list[list[float]]:
        """For each corner on the felt: its arm (three numbers), the speed it should leave at, and impulses so far."""
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = axes(self.turn)
        contacts = []
        clearance = self.z - BEVEL
        sunk = 0.0
        # Of two opposite corners only the lower can touch.
        for b, c in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            height = az + b * bz + c * cz
            gap = clearance - CORE * abs(height)
            if gap < TOUCHING:
                reach = -CORE if height > 0 else CORE
                x, y = reach * (ax + b * bx + c * cx), reach * (ay + b * by + c * cy)
                rising = self.vz + self.spin_x * y - self.spin_y * x
                wanted = -BOUNCE * rising if rising < -7 else -gap / STEP if gap > 0 else 0.0
                contacts.append([x, y, reach * height - BEVEL, wanted, 0.0, 0.0, 0.0])
                if gap < sunk:
                    sunk = gap
        self.z -= sunk
        return contacts

    def _meet_felt(self) -> bool:
        """Push and rub at each touching corner in turn, until they agree."""
        contacts = self._contacts()
        if not contacts:
            return False
        vx, vy, vz, spin_x, spin_y, spin_z = self.vx, self.vy, self.vz, self.spin_x, self.spin_y, self.spin_z
        for contact in contacts * min(len(contacts), 2):
            x, y, z, wanted, pushed, rubbed_x, rubbed_y = contact
            inertia = 1 + AGILITY * (x * x + y * y)
            push = pushed + (wanted - vz - spin_x * y + spin_y * x) / inertia
            if push < 0:
                push = 0.0
            up = push - pushed
            vz += up
            spin_x += AGILITY * y * up
            spin_y -= AGILITY * x * up
            inertia += AGILITY * z * z
            rub_x = rubbed_x - (vx + spin_y * z - spin_z * y) / inertia
            rub_y = rubbed_y - (vy + spin_z * x - spin_x * z) / inertia
            rub = hypot(rub_x, rub_y)
            if rub > FRICTION * push:
                slip = FRICTION * push / rub
                rub_x *= slip
                rub_y *= slip
            contact[4:] = push, rub_x, rub_y
            rub_x -= rubbed_x
            rub_y -= rubbed_y
            vx += rub_x
            vy += rub_y
            spin_x -= AGILITY * z * rub_y
            spin_y += AGILITY * z * rub_x
            spin_z += AGILITY * (x * rub_y - y * rub_x)
        self.vx, self.vy, self.vz, self.spin_x, self.spin_y, self.spin_z = vx, vy, vz, spin_x, spin_y, spin_z
        return True
