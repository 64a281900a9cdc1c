<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="inlays" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="inlays.png" width="256" height="160" />
</tileset>
