<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="valley_wall" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="valley_wall.png" width="256" height="48" />
 <tile id="0">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="piece" type="string" value="curtain" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="piece" type="string" value="tower" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="bricked window" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
