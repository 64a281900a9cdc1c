from tools.art.pixels import ASSETS, save
from tools.art.terrain.catalogue import documents, pictures

for name, picture in pictures().items():
    save(picture, ASSETS / name)
for name, text in documents().items():
    (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
