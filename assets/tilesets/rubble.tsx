<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rubble" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="rubble.png" width="256" height="16" />
 <tile id="0">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="fallen blocks" />
   <property name="wide" type="int" value="2" />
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
   <property name="piece" type="string" value="fallen block" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="fallen column" />
   <property name="wide" type="int" value="2" />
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
   <property name="piece" type="string" value="boulder" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="rocks" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="stalagmites" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="bone heap" />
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
   <property name="piece" type="string" value="stump" />
  </properties>
 </tile>
</tileset>
