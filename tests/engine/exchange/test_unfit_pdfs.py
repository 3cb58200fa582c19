import io
import json
import random
import shutil
from contextlib import suppress

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import DecodedStreamObject

import veilkeeper
from tests.support.filling import append, carried, exported, fill
from veilkeeper import Refusal
from veilkeeper.exchange.importing import import_move
from veilkeeper.exchange.restoring import restore


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with veilkeeper.create(tmp_path_factory.mktemp("pdf") / "a.veil", "darkness-reforged", sample=True) as campaign:
        yield campaign, fill(exported(campaign, ["mara"]), {"concept": "Medic"})


@pytest.fixture
def sample(original):
    return original[0]


@pytest.fixture
def pdf(original, tmp_path):
    return shutil.copy(original[1], tmp_path / "sheet.pdf")


def refused(campaign, *paths):
    before = campaign.revision
    with pytest.raises(Refusal) as refusal:
        campaign.perform(import_move(campaign.game, paths))
    assert campaign.revision == before
    assert paths[-1].name in refusal.value.reason
    return refusal.value.reason


def rewrite(pdf, change):
    writer = PdfWriter(clone_from=pdf)
    change(writer)
    writer.write(pdf)
    return pdf


def carrying(pdf, data):
    reader, stream = PdfReader(pdf), DecodedStreamObject()
    stream.set_data(data if isinstance(data, bytes) else json.dumps(data).encode())
    number = reader.root_object["/Names"]["/EmbeddedFiles"]["/Names"][1].get_object()["/EF"].raw_get("/F").idnum
    return append(pdf, reader, {number: stream.flate_encode(1)})


NONSENSE = {
    "Cuts must be a whole number, not “lots”": {"cuts": "lots"},
    "Cuts must be a whole number, not “1,5”": {"cuts": "1,5"},
    "Scars must be from 0 to 999, not −1": {"scars": "–1"},
    "Name cannot be empty": {"name": " "},
    "the limit is 200": {"concept": "x" * 201},
    "Kind must be “Personal”": {"loops.shift.kind": "Odd"},
    "must be from 0 to 1, not 2": {"resources.health.level": 1, "resources.health.current": 2},
    "Van level must be": {"resources.+0.name": "Van", "resources.+0.level": 0},
}


@pytest.mark.parametrize("cause", NONSENSE)
def test_nonsense_in_a_field_is_named_and_nothing_comes_in(sample, pdf, cause):
    reason = refused(sample, fill(pdf, NONSENSE[cause]))
    assert cause in reason
    assert "Mara Voss" in reason


def test_a_flattened_pdf_is_refused_though_its_attachment_survives(sample, pdf):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        document.init_forms()
        for page in document:
            page.flatten()
        document.save(flat := io.BytesIO())
    pdf.write_bytes(flat.getvalue())
    assert "flattened" in refused(sample, pdf)


def test_a_strangers_pdf_and_an_encrypted_one_are_refused(sample, pdf):
    (writer := PdfWriter()).add_blank_page(200, 200)
    writer.write(pdf)
    assert "Veilkeeper did not export it" in refused(sample, pdf)
    assert "encrypted" in refused(sample, rewrite(pdf, lambda writer: writer.encrypt("word")))


CARRIED = {
    "unpacks to more": lambda _data: bytes(80_000_000),
    "is damaged": lambda _data: b"[" * 100_000,
    "export the sheet again": lambda data: data | {"sheets": [{"character": 3}]},
    "newer Veilkeeper": lambda data: data | {"version": 2, "sheets": None},
    "for Opposed d6": lambda data: data | {"game": "opposed-d6"},
    "no character’s sheet": lambda data: data | {"sheets": []},
    "Only a fillable one": lambda data: data | {"sheets": [{"character": {}, "blank": True}]},
}


@pytest.mark.parametrize("cause", CARRIED)
def test_unfit_data_is_refused_and_a_good_pdf_beside_it_waits(sample, original, pdf, cause):
    assert cause in refused(sample, original[1], carrying(pdf, CARRIED[cause](carried(pdf))))


def test_a_blank_needs_a_name(sample):
    blank = exported(sample, name="blank.pdf", blank=True)
    assert "nothing filled in" in refused(sample, blank)
    assert "Name is empty" in refused(sample, fill(blank, {"cuts": 1}))


def aimed_at(pdf, *path):
    data = carried(pdf)
    next(slot for slot in data["sheets"][0]["slots"] if slot["path"][-1] == "concept")["path"] = path
    return carrying(pdf, data)


@pytest.mark.parametrize("path", ["secret_notes", "portrait", "id", "loops", "loops.shift.id", "cuts.+0", "loops.+0"])
def test_a_field_reaches_nothing_that_a_sheet_does_not_show(sample, pdf, path):
    refused(sample, aimed_at(pdf, "characters", "mara", *path.split(".")))


def test_a_field_reaches_no_other_character(sample, pdf):
    outcome = sample.perform(import_move(sample.game, [aimed_at(pdf, "characters", "ikenna", "concept")]))
    assert (outcome.changes, len(outcome.warnings)) == ((), 1)


def test_comments_are_said_to_be_left_out(sample, pdf):
    rewrite(pdf, lambda writer: writer.add_annotation(0, FreeText(text="3 Cuts", rect=(9, 9, 99, 30))))
    assert "comments" in sample.perform(import_move(sample.game, [pdf])).warnings[0]


def test_a_pdf_is_known_by_its_content_and_makes_no_campaign(sample, pdf, tmp_path):
    (odd := tmp_path / "sheet.json").write_bytes(b"\r\n" + pdf.read_bytes())
    assert import_move(sample.game, [odd]).arrivals[0].paper.writings[0].value == "Medic"
    with pytest.raises(Refusal, match="make a campaign"):
        restore(pdf, tmp_path / "new.veil")


def test_damage_anywhere_is_never_a_crash(sample, pdf):
    whole, chance = pdf.read_bytes(), random.Random(4)
    pdf.write_bytes(whole[: len(whole) // 2])
    assert "damaged" in refused(sample, pdf)
    for _ in range(5):
        start = chance.randrange(len(whole))
        pdf.write_bytes(whole[:start] + chance.randbytes(40) + whole[start + 40 :])
        with suppress(Refusal):
            sample.why_not(import_move(sample.game, [pdf]))
