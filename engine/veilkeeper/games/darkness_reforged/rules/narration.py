"""A wager's verdict, and its story without the dice."""

from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.words import count, sentence
from veilkeeper.games.darkness_reforged.rules.records import Wager
from veilkeeper.story.journal.narration import purpose, varied


def verdict(wager: Wager) -> Verdict:
    """A wager in a word, with a remark on what is left to pay."""
    successes = count(wager.total, "success", "successes")
    if wager.failed:
        return Verdict(word="Failure", detail=successes, tone="danger")
    if wager.owed <= 0:
        return Verdict(word="Clean success", detail=extra_successes(wager) or "nothing to pay", tone="good")
    how = "success" if wager.bargain else "pushed through" if wager.pushed else successes
    word = "Bargain" if wager.bargain else "Success"
    return Verdict(word=word, detail=f"{how}, with {wager.owed} to pay", tone="accent")


def extra_successes(wager: Wager) -> str:
    return count(-wager.owed, "extra success", "extra successes") if wager.owed < 0 else ""


def of_wager(name: str, wager: Wager) -> str:
    seed, aim = repr(wager), purpose(wager.effect)
    if wager.bargain:
        return f"{name} " + varied(
            seed, f"struck a bargain{aim}, knowing the price.", f"made a deal{aim}, with open eyes."
        )
    if wager.edge:
        tried = f"{varied(seed, 'called on', 'trusted to', 'turned to', 'leaned on', 'drew on')} {wager.edge}"
    else:
        tried = varied(seed, "took a chance", "trusted to luck")
    if wager.failed:
        end = varied(seed, ", and failed.", ". It went wrong.", ", but it was not enough.")
    elif wager.owed > 0:
        # The Cost may yet be changed, so nothing says that it was paid.
        end = varied(
            seed, ". It worked, but a price was named.", ", and only just managed it.", ". It was barely enough."
        )
    else:
        end = varied(seed, ", and it went without a hitch.", ". It worked.", ", and nothing stood in the way.")
    return f"{name} {tried}{aim}{end}"


def of_pushing(name: str, wager: Wager) -> str:
    return f"But {name} " + varied(
        repr(wager), "would not have it so, and pushed through.", "dug deeper, and forced it."
    )


def of_failure(wager: Wager) -> str:
    """Consequences are written in the present, so they are quoted."""
    opening = varied(repr(wager), "It came as feared", "The City answered", "What followed was plain")
    return f"{opening}: “{sentence(wager.consequences)}”" if wager.consequences else ""


def of_burning_cover(wager: Wager) -> str:
    return varied(repr(wager), "It did not go unnoticed.", "Somebody saw.")
