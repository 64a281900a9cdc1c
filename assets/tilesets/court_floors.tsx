<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="court_floors" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="court_floors.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="parquet" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="marble" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="carpet" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="rose marble" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
</tileset>
