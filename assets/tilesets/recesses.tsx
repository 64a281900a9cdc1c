<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="recesses" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="recesses.png" width="256" height="64" />
</tileset>
