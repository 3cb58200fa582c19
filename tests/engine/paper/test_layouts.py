"""Half pages, booklets, the GM pack, and parts that are left out."""

import io

import pypdfium2
import pytest
from PIL import ImageFilter

import veilkeeper
from tests.engine.paper.reading import Printed, RenderedPdf
from tests.support.campaigns import campaign_file
from tests.support.filling import exported, fill
from tests.support.play import sample_table
from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.exporting import export_chronicle
from veilkeeper.exchange.importing import import_move
from veilkeeper.games import GAMES
from veilkeeper.paper.contents import contents_of, parts_of
from veilkeeper.paper.documents.painting import folding_order
from veilkeeper.paper.documents.sheets import SECRETS
from veilkeeper.paper.options import PrintOptions

DR = "darkness-reforged"


def ids(state):
    return [each.id for each in state.all(Character)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", GAMES)
def test_half_pages_stand_two_to_a_page_with_nothing_under_7_points(game, paper):
    state = sample_table(game).state
    printed = Printed(state, *ids(state), paper=paper, layout="half")
    assert len(printed.pages) == 2 and printed.pages[0].mediabox.width > printed.pages[0].mediabox.height
    assert min(printed.type_sizes) >= 7
    printed.assert_tidy()


def test_a_filled_in_half_page_comes_back_for_the_character_on_its_right(tmp_path):
    with veilkeeper.open(campaign_file(tmp_path / "city.veil", sample=True)) as campaign:
        fill(pdf := exported(campaign, layout="half"), {"cuts": "5"}, sheet=1)
        campaign.perform(import_move(campaign.game, [pdf], "refuse"))
        assert [each.cuts for each in campaign.state.all(Character)] == [2, 5, 1]


def test_a_booklet_reads_in_order_once_it_is_folded(tmp_path):
    assert folding_order(8) == [7, 0, 1, 6, 5, 2, 3, 4]
    front, back = RenderedPdf(sample_table(DR).state, layout="booklet").texts
    assert "Mara Voss" in front and back.index("Ikenna Obi") < back.index("Tess Lindqvist")
    with veilkeeper.open(campaign_file(tmp_path / "city.veil", sample=True)) as campaign:
        export_chronicle(campaign, out := tmp_path / "story.pdf", options=PrintOptions(layout="booklet"))
    with pypdfium2.PdfDocument(out.read_bytes()) as document:
        width, height = document.get_page_size(0)
        assert len(document) % 2 == 0
        assert "chronicle" in document[0].get_textpage().get_text_bounded(width / 2, 0, width, height).lower()


@pytest.mark.parametrize("options", [{"layout": "booklet", "fillable": True}, {"layout": "half", "paper": "a5"}])
def test_a_layout_that_cannot_be_made_is_refused(options):
    with pytest.raises(Refusal):
        RenderedPdf(sample_table(DR).state, **options)


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_pack_has_the_secrets_and_says_so_on_every_page(game):
    table = sample_table(game)
    table.set("gm_notes.text", "The butler")
    table.do("add_clock", name="Doom", secret=True)
    table.do("add_handout", name="A letter", text="Come at nine")
    npcs = ["Unmet"] * ("npcs" in table.state.game.kinds)
    for name in npcs:
        table.do("add_npc", name=name)
    proof = RenderedPdf(table.state, gm_pack=True)
    assert all(SECRETS in page for page in proof.texts)
    assert all(each.name.upper() in proof.texts[0] for each in table.state.all(Character))
    for secret in ("The butler", "Doom (secret)", "Come at nine", *npcs):
        assert secret in proof.text and secret not in RenderedPdf(table.state, pack=True).text
    proof.assert_tidy()


@pytest.mark.parametrize("kind", ["pack", "gm_pack"])
@pytest.mark.parametrize("game", GAMES)
def test_leaving_out_any_part_prints_less(game, kind):
    state = sample_table(game).state
    who = ids(state)[:1]
    parts = parts_of(contents_of(state, who, PrintOptions(**{kind: True})))
    whole = RenderedPdf(state, who, **{kind: True}).text
    assert len(parts) > 3
    for key, title in parts.items():
        if key != "bands" and (title.upper() in whole or title in whole):  # The rules card has its own.
            less = RenderedPdf(state, who, left_out=(key,), **{kind: True}).text
            assert less.upper().count(title.upper()) < whole.upper().count(title.upper()), key


def test_the_spare_loop_and_the_rules_strip_can_be_left_out():
    state = sample_table(DR).state
    assert Printed(state, "mara", left_out=("rules_strip",)).text.count("HOOK") == 4
    text = Printed(state, "mara", left_out=("rules_strip", "spare_loop")).text
    assert text.count("HOOK") == 3 and "Below the Cost" not in text


def test_saving_ink_leaves_no_solid_black():
    def darkest_patch(**options):
        data = Printed(sample_table(DR).state, "mara", **options).data
        with pypdfium2.PdfDocument(io.BytesIO(data)) as document:
            return document[0].render(1).to_pil().convert("L").filter(ImageFilter.MaxFilter(5)).getextrema()[0]

    assert darkest_patch() < 40 < 90 < darkest_patch(ink_saving=True)
