"""Small things typed as grids, which both tiles and props are dressed with."""

from tools.art.pixels import sheet

STORES = sheet(
    "barrel crate sack stool mug rat chains shield",
    """
...wWWWWw... VVVVVVVVVVVVW ...V.Vi... .VVVVWW. IIIi.. .......s.s.. zxz...zxz ..xXXxx..
.wWddddddWw. VWWWWWWWWWWWw ....VW.... VWWWWWWw VWWwxx ....wWWWWW.. .x.....x. .xWVwWWz.
wWdVVWVVWdWw VwwwwwwwwwwWw ...dyyd... .wwwwdd. xXxz.x s..wWWWWWEW. .z.....z. xWWVwWWwz
wWdWWwWWwdwd VWWWWWWWWWWWw ..VVVWWw.. .W.dd.w. VWWwxx s.wwWWwwwwws .x.....x. XWWxXxWwz
.wWddddddwd. VVVVVVVVVVVWw .ViVVWWWw. .W....w. WWww.. .ss.s..s.... .z.....z. xwwXYxwdz
wzwWWWWwwdzd xWWWWWWWWWWwz ViVVVVWWww ........ ...... ............ .x....xXz xWWxxzWwz
WVxXxxxzzzwd WwVWddddddwwd VVVVWVWWww ........ ...... ............ .z....x.z xWWVwWwwz
WVWwVWwWwdwd WwdWVWwwwdwwd WVVVWWWwww ........ ...... ............ xXz...zzz .zWWwwwz.
WVWwVWwWwdwd WwdwwWVWwdwwd .wWWWWwww. ........ ...... ............ x.z...... ..zzzzz..
WVWwVWwWwdwd WwdwwwwWVWwwd .......... ........ ...... ............ zzz...... .........
wzWwWWwWwdzd WwdddddddWWwd .......... ........ ...... ............ ......... .........
.wxXxxxzzzd. xWWWWWWWWWWwz .......... ........ ...... ............ ......... .........
.wWwWWwwwdd. ddddddddddddd .......... ........ ...... ............ ......... .........
...wwwddd... ............. .......... ........ ...... ............ ......... .........""",
)
REMAINS = sheet(
    "skeleton skull small_skull bone ribs shrooms small_shrooms",
    """
.IIIIi.......... .IIIi. IIIi I....I .I.I.i. ...tTTt...... .tTt.
IIIIIIi..I.I.i.. IIIIIi kIki IIIIii iIiIiIi .tTTITTt..... tTITt
IkIIkIi.iIiIiIiI IkIkIi IIii i....i .I.I.i. tTITTTTTt.... ..h..
IkIIkii..I.I.i.. IIkIii .Ii. ...... .i.i... .ttttttt..... ..h..
.IIkIi...i.i.... .IiIi. .... ...... ....... ....Hh...tTt. .....
.IiIi.......I..I ...... .... ...... ....... .Tt.Hh..tTITt .....
......IIiI...Ii. ...... .... ...... ....... tTTt.Hh..ttt. .....
................ ...... .... ...... ....... .h...Hh...H.. .....
................ ...... .... ...... ....... .h..HHhg..h.. .....""",
)
TABLEWARE = sheet(
    "candle die other_die coins bowl loaf cheese flask bottle book",
    """
.f. XXXXX XXXXX .YY.. .iIIIi. .VVVV. ...YY. .i. .W. qrRRRr
fFf XkXXX XkXkX YyyYY IoOoOoI VWVWVW .YYYYY .X. .M. qrYYri
.F. XXXXX XXXXX yYYyy iIIIIii WWWWww YyYYyy .t. LMm qrrrrI
.I. XXXkX XkXkX .yy.. .iiiii. ...... yyyyyy tTt LMm qqqqqI
IIi XXXXX XXXXX ..... ....... ...... ...... TTt iIi .iIIIi
IIi zzzzz zzzzz ..... ....... ...... ...... ttt MMm ......
yYy ..... ..... ..... ....... ...... ...... ... ... ......""",
)
