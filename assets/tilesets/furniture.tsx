<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furniture" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="furniture.png" width="256" height="16" />
 <tile id="0">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
