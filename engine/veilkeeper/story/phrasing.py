"""Turns of phrase for a rule that tells what happened without its mechanics."""

import re
import zlib

_VERBS = """
ask avoid awaken banish bind bluff borrow break bribe bring build burn buy calm carry catch charm chase cheat climb
close coax conceal confront convince corner crack crawl creep cross cut deceive decipher defend deliver destroy disarm
discover distract dodge drag draw drive earn enter escape evade examine expose fight find fix flee follow fool force
forge free gain get give go grab heal hear help hide hold identify impress intimidate jump keep kill knock lead leap
learn leave lift listen look lose lure make meet mend open outrun overhear persuade pick pin protect prove pull push put
reach read recall recover remember repair rescue resist reveal run save scare see seize sell send shake shoot shut slip
smash smuggle sneak soothe speak spot stay steal stop survive swim tail take talk tear tell threaten throw trace track
trick turn uncover unlock unpick wake warn wheel win
"""
"""Words that often begin a noun phrase are left out."""
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|myself|we|us|our|you|your)\b")


def varied(seed: str, *ways: str) -> str:
    """One of several ways to say a thing. The seed picks it, so that wording uses up no dice."""
    return ways[zlib.crc32(f"{seed}{ways[0]}".encode()) % len(ways)]


def purpose(aim: str) -> str:
    """Runs on in the sentence (" to open the door") if it surely begins with a verb, and is quoted otherwise."""
    verb, space, rest = aim.strip().rstrip(".").partition(" ")
    if verb.lower() in _VERBS.split() and not _FIRST_PERSON.search(rest):
        return f" to {verb.lower()}{space}{rest}"
    return f" for “{aim}”" if aim else ""
