<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep_ornament" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="keep_ornament.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="wolf banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="bricked window" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="great bricked window" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="portrait" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="pale patch" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="washing" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="pigeonholes" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="carpet" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="bedroll" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="piece" type="string" value="papers" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="piece" type="string" value="shavings" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="piece" type="string" value="sigil" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="piece" type="string" value="chain" />
  </properties>
 </tile>
</tileset>
