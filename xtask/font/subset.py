"""Makes data/ui/fredoka.ttf from the variable font of the Fredoka project. It needs fontTools.

    python3 xtask/font/subset.py 'Fredoka[wdth,wght].ttf'

The font in the repository comes from version 2.001. For a new language, add its letters to LETTERS.
"""

import argparse
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

OUT = Path(__file__).resolve().parents[2] / "data/ui/fredoka.ttf"
MEDIUM = {"wght": 500, "wdth": 100}

# Capitals follow from these, but for the Turkish dotted I.
LETTERS = {
    "de": "äöüß",
    "es": "áéíñóúü",
    "fr": "àâæçèéêëîïôœùûüÿ",
    "pt": "àáâãçéêíóôõúü",
    "tr": "âçğıİîöşûü",
}
MARKS = "\N{NO-BREAK SPACE}¡¿ªº«»‹›‚‘’„“”–—…·×°"
# The rest of Latin-1, for the names in a project's own words.
LATIN_1 = "".join(map(chr, range(0xA1, 0x100))).replace("\N{SOFT HYPHEN}", "")
ASCII = "".join(map(chr, range(0x20, 0x7F)))


def attachment(font, base, mark):
    """How far a mark moves for its anchor to meet the base's."""
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            table = getattr(table, "ExtSubTable", table)
            if not hasattr(table, "BaseArray"):
                continue
            marks = dict(zip(table.MarkCoverage.glyphs, table.MarkArray.MarkRecord))
            bases = dict(zip(table.BaseCoverage.glyphs, table.BaseArray.BaseRecord))
            if mark in marks and base in bases:
                start, end = marks[mark].MarkAnchor, bases[base].BaseAnchor[marks[mark].Class]
                if end:
                    return end.XCoordinate - start.XCoordinate, end.YCoordinate - start.YCoordinate
    # The cedilla has no anchor. It is drawn at the right height, so it only needs centring.
    base, mark = font["glyf"][base], font["glyf"][mark]
    for glyph in base, mark:
        glyph.recalcBounds(font["glyf"])
    return (base.xMin + base.xMax - mark.xMin - mark.xMax) // 2, 0


def compose(font, letter):
    """Adds a letter that Fredoka lacks, such as ğ, made of its own base letter and accent."""
    names = font.getBestCmap()
    parts = [names.get(ord(part)) for part in unicodedata.normalize("NFD", letter)]
    if len(parts) != 2 or None in parts:
        sys.exit(f"error: the font has no {letter}, nor a letter and an accent to make it of")
    base, mark = parts
    if letter.isupper() and f"{mark}.case" in font["glyf"]:
        mark += ".case"
    pen = TTGlyphPen(font.getGlyphSet())
    pen.addComponent(base, (1, 0, 0, 1, 0, 0))
    pen.addComponent(mark, (1, 0, 0, 1, *attachment(font, base, mark)))
    name, glyph = f"uni{ord(letter):04X}", pen.glyph()
    font["glyf"][name] = glyph
    font.setGlyphOrder(font["glyf"].glyphOrder)
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (font["hmtx"][base][0], glyph.xMin)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(letter)] = name


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("upstream", type=Path, help="Fredoka's variable font")
    # The same input then gives the same bytes.
    font = TTFont(parser.parse_args().upstream, recalcTimestamp=False)
    font = instantiateVariableFont(font, MEDIUM, updateFontNames=True)

    letters = "".join(LETTERS.values())
    wanted = sorted(set(ASCII + LATIN_1 + MARKS + letters + letters.upper()))
    for letter in wanted:
        if ord(letter) not in font.getBestCmap():
            compose(font, letter)

    # The copyright, the names and the licence's address stay.
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 5, 6, 14])
    # The engine draws one glyph for each letter, and reads none of these.
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT", "gasp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, wanted))
    subsetter.subset(font)
    font.save(OUT)
    print(f"{OUT.name}: {len(wanted)} characters, {OUT.stat().st_size} bytes")


if __name__ == "__main__":
    main()
