<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="unlit_floors" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="unlit_floors.png" width="256" height="112" />
</tileset>
