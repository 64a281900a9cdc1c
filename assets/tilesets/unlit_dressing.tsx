<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="unlit_dressing" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="unlit_dressing.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="turned portrait" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="boarded window" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="tied bell" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="dead sconce" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="no callers" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="roots" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="letters" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="candle end" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="slippers" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="book" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="bone" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="penny" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="dust 0" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="piece" type="string" value="dust 1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="dust 2" />
  </properties>
 </tile>
</tileset>
