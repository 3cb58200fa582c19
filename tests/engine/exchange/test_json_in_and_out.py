import base64
import json
import random
from contextlib import suppress
from itertools import product

import pytest

import veilkeeper
from tests.support.pictures import picture
from tests.support.play import propose
from veilkeeper import Refusal
from veilkeeper.core import limits
from veilkeeper.core.model.dice import Dice
from veilkeeper.exchange.exporting import export
from veilkeeper.exchange.importing import import_move
from veilkeeper.exchange.restoring import restore
from veilkeeper.games import GAMES
from veilkeeper.story.import_moves import AlreadyThere

GAME = "darkness-reforged"
MARA = {"game": GAME, "id": "mara", "name": "Mära", "loops": [{"id": "thirst", "edge": {"level": 2}}]}


def text(**fields):
    return json.dumps(MARA | fields, ensure_ascii=False)


@pytest.fixture
def campaign(tmp_path):
    with veilkeeper.create(tmp_path / "city.veil", GAME) as campaign:
        yield campaign


def bring(campaign, *contents, clash="refuse"):
    paths = [campaign.path.with_name(f"{number}.json") for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return campaign.perform(import_move(campaign.game, paths, clash))


def characters(campaign):
    return veilkeeper.state(campaign)["characters"]


def exported(campaign, ids=None):
    export(campaign, out := campaign.path.with_suffix(".json"), ids)
    return json.loads(out.read_bytes())


def test_only_the_game_and_a_name_are_required(campaign):
    assert bring(campaign, '{"Game": "Darkness Reforged", "name": "Juno"}').warnings == ()
    assert [(bool(each["id"]), each["name"]) for each in characters(campaign)] == [(True, "Juno")]


UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize(("mark", "encoding"), [*product(["", "\ufeff"], UNICODE), ("", "cp1252")])
def test_any_usual_encoding_is_read_and_a_guess_is_told(campaign, mark, encoding):
    outcome = bring(campaign, (mark + text(notes="“So” – €5")).encode(encoding))
    assert [(each["name"], each["notes"]) for each in characters(campaign)] == [("Mära", "“So” – €5")]
    assert len(outcome.warnings) == (encoding == "cp1252")


def test_damaged_utf_8_is_read_with_a_warning(campaign):
    (warning,) = bring(campaign, text(notes="caf@").encode().replace(b"@", b"\xe9")).warnings
    assert "or is damaged" in warning


BAD = {
    "is empty": " ",
    "ends too early": text()[:-20],
    "comma too many near line 2": '{"name": "A"\n,}',
    "straight double quotes": "{“name”: 1}",
    "one JSON object": "[]",
    "64 levels": text()[:-1] + ', "x": ' + "[" * 64 + "]" * 64 + "}",
    "nested past": "[" * 100_000 + "]" * 100_000,
    "too large": '{"cuts": ' + "9" * 5000 + "}",
    "1e999, which is too large": '{"cuts": 1e999}',
    "NaN, which is not a number": '{"loops": [{"level": NaN}]}',
    "“name” twice in one object, as “A” and as “B”": '{"name": "A",\n"x": {"name": "}"},\n"name": "B"}',
    "comma is missing before line 2": '{"name": "A"\n"cuts": 1}',
    "backslash in text must be doubled": r'{"notes": "C:\Games"}',
    "“name” is given twice": text(Name="B"),
    "broken Unicode character, in “Mara?”": '{"name": "Mara\\udc00"}',
    "save it as UTF-8": text().encode() + b"\x81",
    "is a PDF": "%PDF-1.4",
    "names no “game”": '{"name": "A"}',
    "“chess”, and this campaign plays Darkness Reforged": text(game="chess"),
    "newer Veilkeeper": text(version=2, game=None),
    "version must be": text(version=0),
    "not a Veilkeeper character": text(format="other"),
    "cuts must be": text(cuts=-1),
    "the limit is 200": text(name="x" * 201),
    "the limit is 100.": text(loops=[{}] * 101),
    "not a PNG": text(portrait="p", pictures={"p": "AAAA"}),
    "the same id": text(id="first"),
}


@pytest.mark.parametrize("cause", BAD)
def test_one_bad_file_is_named_with_its_cause_and_none_is_imported(campaign, cause):
    with pytest.raises(Refusal) as refusal:
        bring(campaign, text(id="first"), BAD[cause])
    assert refusal.value.reason.startswith("1.json")
    assert cause in refusal.value.reason
    assert (characters(campaign), campaign.entries()) == ([], [])


def test_unknown_fields_are_named_even_at_the_deepest_nesting_allowed(campaign):
    outcome = bring(campaign, text(loops=[{"hue": 1}], x=json.loads("[" * 63 + "]" * 63)))
    assert outcome.warnings == ("0.json: 2 unknown fields were left out: “loops[0].hue” and “x”.",)


def test_an_import_is_one_step_to_undo(campaign):
    bring(campaign, text(), text(id="juno"))
    assert len(characters(campaign)) == 2
    veilkeeper.undo(campaign)
    assert characters(campaign) == []


def test_a_taken_id_is_refused_replaced_in_place_or_copied(campaign):
    bring(campaign, text(notes="Old."), text(id="juno"))
    with pytest.raises(AlreadyThere, match="Mära"):
        bring(campaign, text(cuts=1))
    bring(campaign, text(cuts=2), clash="replace")
    bring(campaign, text(cuts=3), clash="copy")
    found = [(each["id"] == "mara", each["cuts"], each["notes"]) for each in characters(campaign)]
    assert found == [(True, 2, ""), (False, 0, ""), (False, 3, "")]


def test_stray_spaces_round_an_id_make_no_twin(campaign):
    bring(campaign, text())
    bring(campaign, text(id=" mara ", cuts="2"), clash="replace")
    assert [(each["id"], each["cuts"]) for each in characters(campaign)] == [("mara", 2)]


def test_a_full_campaign_takes_nobody_more(campaign, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 1)
    bring(campaign, text())
    with pytest.raises(Refusal, match="at most 1 "):
        bring(campaign, text(id="juno"))


def test_a_portrait_that_the_file_lacks_is_left_out_with_a_warning(campaign):
    assert "portrait" in bring(campaign, text(portrait="gone")).warnings[0]
    assert characters(campaign)[0]["portrait"] == ""


def test_a_character_comes_back_equal_with_portrait_and_secrets(campaign, tmp_path):
    bring(campaign, text(secret_notes="A spy.", portrait="p", pictures={"p": picture("red", 700)}))
    first = exported(campaign, ["mara"])
    assert (list(first["pictures"]), first["secret_notes"]) == ([first["portrait"]], "A spy.")
    with veilkeeper.create(tmp_path / "other.veil", GAME) as other:
        assert bring(other, json.dumps(first)).warnings == ()
        assert exported(other, ["mara"]) == first


def test_a_campaign_comes_back_equal_after_every_move_and_plays_on(campaign, tmp_path):
    bring(campaign, text(notes="Tall.", portrait="p", pictures={"p": picture("red")}), text(id="juno"))
    moves = [
        {"move": "set", "path": ["group", "cover_max"], "value": 9},
        {"move": "set", "path": ["group", "cover"], "value": 7},
        {"move": "set_portrait", "character": "juno", "picture": picture("blue")},
        {"move": "delete_character", "character": "juno"},
        {"move": "note", "text": "A trap.", "secret": True},
        {"move": "begin_act", "objective": "x" * limits.TEXT},
        {"move": "throw_dice"},
        {"move": "undo"},
        {"move": "roll", "character": "mara", "loop": "thirst", "risk": 0, "cost": 5, "edge_faces": [4, 1]},
        {"move": "take_debt"},
        {"move": "end_act", "outcome": "achieved"},
    ]
    for number, move in enumerate(moves):
        before = exported(campaign)
        path = tmp_path / f"again{number}.veil"
        assert restore(campaign.path.with_suffix(".json"), path) == []
        veilkeeper.perform(campaign, move)
        with veilkeeper.open(path) as again:
            assert exported(again) == before
            if move["move"] in ("take_debt", "end_act"):
                veilkeeper.perform(again, move)
                assert again.entries()[0].text == campaign.entries()[0].text
    last = exported(campaign)
    assert len(last["pictures"]) == 2
    restore(campaign.path.with_suffix(".json"), tmp_path / "last.veil")
    with veilkeeper.open(tmp_path / "last.veil") as again:
        assert exported(again) == last


@pytest.mark.parametrize("game", GAMES)
def test_wherever_random_play_leads_the_campaign_and_each_character_come_back_equal(tmp_path, game):
    chance = random.Random(game)
    with veilkeeper.create(tmp_path / "city.veil", game, sample=True) as campaign:
        campaign.dice = Dice(chance)
        doomed = {"id": "doomed", "name": "夜 <b>", "secret_notes": "A spy."}
        veilkeeper.perform(campaign, {"move": "add_character", "character": doomed})
        for each, colour in zip(characters(campaign)[::-1], ("red", "blue"), strict=False):
            veilkeeper.perform(campaign, {"move": "set_portrait", "character": each["id"], "picture": picture(colour)})
        veilkeeper.perform(campaign, {"move": "delete_character", "character": "doomed"})
        veilkeeper.perform(campaign, {"move": "note", "text": "A trap.", "secret": True})
        (table := tmp_path / "Omens.txt").write_text("1-3 Rain\n4-6 Crows")
        campaign.perform(import_move(campaign.game, [table]))
        for number in range(3):
            for _ in range(25):
                with suppress(Refusal):
                    veilkeeper.perform(campaign, propose(campaign.state, chance, campaign.entries(most=1)[0].id))
            first = exported(campaign)
            restore(tmp_path / "city.json", tmp_path / f"{number}.veil")
            with veilkeeper.open(tmp_path / f"{number}.veil") as again:
                assert exported(again) == first
        assert campaign.revision > 20
        with veilkeeper.create(tmp_path / "other.veil", game) as other:
            for each in characters(campaign):
                assert bring(other, json.dumps(alone := exported(campaign, [each["id"]]))).warnings == ()
                assert exported(other, [each["id"]]) == alone


@pytest.mark.parametrize("key", ["portrait", "pictures"])
def test_a_path_in_a_file_is_never_followed(campaign, tmp_path, key):
    (private := tmp_path / "private.png").write_bytes(base64.b64decode(picture("red")))
    for way in (str(private), private.name, private.as_uri()):
        with suppress(Refusal):
            bring(campaign, text(portrait=way, pictures={way: way} if key == "pictures" else {}), clash="replace")
    assert "pictures" not in exported(campaign)
    assert [each["portrait"] for each in characters(campaign)] == [""] * (key == "portrait")


def test_an_export_too_large_to_import_is_written_with_a_warning(campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    (warning,) = export(campaign, tmp_path / "all.json")
    assert "cannot be imported again" in warning
    assert json.loads((tmp_path / "all.json").read_bytes())["game"] == GAME


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"characters": {}}, "characters must be a list"),
        ({"characters": [{"id": "a", "name": "A"}] * 2}, "Another character already has the id"),
        ({"group": {"cover": 99}}, "group.cover must be"),
        ({"phase": "tea"}, "phase must be"),
        ({"pending": [{"character": "nobody"}]}, "not among the characters"),
        ({"journal": [{"text": 5}]}, r"journal\[0\].text must be text"),
        ({"game": "chess"}, "no game"),
    ],
)
def test_a_bad_campaign_leaves_no_file(tmp_path, fields, cause):
    (source := tmp_path / "all.json").write_text(json.dumps({"game": GAME, "characters": []} | fields))
    with pytest.raises(Refusal, match=cause):
        restore(source, tmp_path / "new.veil")
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize("ids", [(2, 1), (1, 1), (0, 1), (1, 2**63)])
def test_a_journal_keeps_its_order_whatever_its_ids(tmp_path, ids):
    journal = [{"id": entry_id, "text": words} for entry_id, words in zip(ids, "ab", strict=True)]
    (source := tmp_path / "all.json").write_text(json.dumps({"game": GAME, "characters": [], "journal": journal}))
    restore(source, tmp_path / "new.veil")
    with veilkeeper.open(tmp_path / "new.veil") as campaign:
        assert [entry.text for entry in campaign.entries()] == ["b", "a"]


def test_an_export_never_replaces_the_campaign_under_any_name(campaign, tmp_path):
    (tmp_path / "alias.json").hardlink_to(campaign.path)
    for out in (campaign.path, tmp_path / "alias.json"):
        with pytest.raises(Refusal, match="own file"):
            export(campaign, out)
