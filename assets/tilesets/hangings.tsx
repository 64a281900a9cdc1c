<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hangings" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="hangings.png" width="256" height="64" />
</tileset>
