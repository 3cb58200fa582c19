import io

import pytest
from PIL import Image, ImageOps

from veilkeeper.core.pictures import SIDE, prepared


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_every_orientation_is_stored_upright(kind):
    image, exif = Image.new("RGB", (64, 32)), Image.Exif()
    image.paste("white", (0, 0, 32, 16))

    def look(picture):
        return picture.size, [grey > 127 for grey in picture.convert("L").resize((2, 2), Image.BOX).tobytes()]

    for orientation in range(1, 9):
        exif[0x0112] = orientation
        stored = prepared(given := saved(image, kind, exif=exif))
        assert look(Image.open(io.BytesIO(stored))) == look(ImageOps.exif_transpose(Image.open(io.BytesIO(given))))
        assert prepared(stored) == stored


@pytest.mark.parametrize(
    ("mode", "kind", "grey"),
    [("I;16", "PNG", 32896), ("P", "PNG", (128,) * 3), ("LA", "PNG", (128, 9)), ("CMYK", "JPEG", (0, 0, 0, 127))],
)
def test_a_picture_of_any_colour_depth_keeps_its_shade_when_scaled_down(mode, kind, grey):
    stored = Image.open(io.BytesIO(prepared(saved(Image.new(mode, (4 * SIDE, 16), grey), kind))))
    assert stored.size == (SIDE, 4)
    assert stored.getpixel((1, 1))[0] == pytest.approx(128, abs=16)
