<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep_hall" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="keep_hall.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="feast table" />
   <property name="wide" type="int" value="5" />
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
 <tile id="3">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="balustrade" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="great chair" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="harp" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="drum" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="pew" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="money bags" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
