"""The box under the journal, for prose, questions, draws, threads and scenes."""
