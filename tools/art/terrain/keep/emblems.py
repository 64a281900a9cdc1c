"""Small things typed as grids, which turn up all over the keep."""

from tools.art.pixels import sheet

EMBLEMS = sheet(
    "wolf bell small_bell key paper plate goblet shirt",
    """
R......R ....yy.... ..y.. yYy IIIIi .XXXx. YYy .II..Ii.
RR....Rr ...yYYy... .YYy. y.y IzzIi XxxxXx YYy IIIIIIii
RRRRRRrr ..yYYyyo.. .Yyo. yYy IIIIi .xxxx. .y. IiIIIiIi
RYkRRkYr ..yYyyyo.. .Yyo. .y. IzzzI ...... yYy I.IIIi.i
RRRRRRrr ..yYyyyo.. Yyyyo .yy IIIIi ...... ... ..IIIi..
.RRRRrr. ..yYyyyo.. ..... .y. IzIIi ...... ... ..IIii..
..RRRr.. .yYYyyyoo. ..... .yy iiii. ...... ... ..Iiii..
..RkkR.. yYYyyyyyoo ..... ... ..... ...... ... ........
...rr... oddddddddo ..... ... ..... ...... ... ........""",
)
