"""What all games share at the table. Each game adds these records and moves to its own."""

from veilkeeper.story import arrival, cast, clocks, free_dice, notes, oracle, people, safety, showing, tables, threads

RECORDS = (clocks.Clock, people.Person, tables.Table, cast.Binned, showing.Showing, safety.Boundary, *threads.RECORDS)
MOVES = (
    cast.AddCharacter,
    cast.DuplicateCharacter,
    cast.SetPresence,
    cast.DeleteCharacter,
    cast.RestoreCharacter,
    cast.SetPortrait,
    arrival.ImportCharacters,
    clocks.AddClock,
    clocks.Tick,
    people.AddPerson,
    showing.Reveal,
    people.SetPicture,
    showing.PutUp,
    safety.AddBoundary,
    safety.RemoveBoundary,
    free_dice.ThrowDice,
    *notes.MOVES,
    *oracle.MOVES,
    *threads.MOVES,
    *tables.MOVES,
)
