"""What all games share at the table. Each game adds these records and moves to its own."""

from veilkeeper.story import arrival, cast, notes, tables

RECORDS = (tables.Table, cast.Binned)
MOVES = (
    cast.AddCharacter,
    cast.DuplicateCharacter,
    cast.SetPresence,
    cast.DeleteCharacter,
    cast.RestoreCharacter,
    cast.SetPortrait,
    arrival.ImportCharacters,
    notes.Note,
    notes.ThrowDice,
)
