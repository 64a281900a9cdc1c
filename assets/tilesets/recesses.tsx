<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="recesses" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="recesses.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="fireplace" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="culvert" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="alcove" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="skull shelves" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="bone shelves" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="piece" type="string" value="bookshelves" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" type="string" value="skull niche" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" type="string" value="dresser" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="piece" type="string" value="rat holes" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
</tileset>
