<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="floors" tilewidth="16" tileheight="16" tilecount="272" columns="16">
 <image source="floors.png" width="256" height="272" />
</tileset>
