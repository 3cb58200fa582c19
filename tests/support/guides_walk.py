"""Taking a table guide's offers, as the shared screen's controls do."""

from veilkeeper.core.offers import Form


def pick(offers, *labels):
    for label in labels:
        offers = next(offer for offer in offers if offer.label == label).then
    return offers


def filled(then, turned):
    """The move of an offer, with its other dials left as they stand."""
    if not isinstance(then, Form):
        return then
    return then.move({dial.key: turned.get(dial.key, dial.value) for dial in then.dials(turned)})


def leaves(offers):
    for offer in offers:
        yield from leaves(offer.then) if isinstance(offer.then, tuple) else [offer.then]
