<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="unlit_floors" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="unlit_floors.png" width="256" height="112" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="boards" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="slate" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="chalk" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="piece" type="string" value="pennies" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
</tileset>
