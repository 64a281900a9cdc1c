<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="plain" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <properties>
  <property name="plain" type="bool" value="true" />
 </properties>
 <image source="plain.png" width="256" height="16" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="floor" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="water" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="pit" type="bool" value="true" />
   <property name="piece" type="string" value="pit" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="piece" type="string" value="wall" />
  </properties>
 </tile>
</tileset>
