"""What all games share at the table. Each game adds these records and moves to its own."""

from veilkeeper.story import arrival, cast, free_dice, notes, oracle, safety, showing, tables, threads, world

RECORDS = (world.Clock, world.Person, tables.Table, cast.Binned, showing.Showing, safety.Boundary, *threads.RECORDS)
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
    showing.PutUp,
    safety.AddBoundary,
    safety.RemoveBoundary,
    free_dice.ThrowDice,
    *notes.MOVES,
    *oracle.MOVES,
    *threads.MOVES,
    *tables.MOVES,
)
