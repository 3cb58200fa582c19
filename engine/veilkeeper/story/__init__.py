"""What all games share at the table. Each game adds these records and moves to its own."""

from veilkeeper.story import arrival, cast, notes, showing, tables, world

RECORDS = (world.Clock, world.Person, tables.Table, cast.Binned, showing.Showing)
MOVES = (
    cast.AddCharacter,
    cast.DuplicateCharacter,
    cast.SetPresence,
    cast.DeleteCharacter,
    cast.RestoreCharacter,
    cast.SetPortrait,
    arrival.ImportCharacters,
    world.AddClock,
    world.Tick,
    world.AddPerson,
    world.Reveal,
    world.SetPicture,
    notes.Note,
    notes.ThrowDice,
)
