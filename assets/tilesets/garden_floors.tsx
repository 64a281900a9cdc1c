<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="garden_floors" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="garden_floors.png" width="256" height="96" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="path" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="lawn" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="loam" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="quarries" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
</tileset>
