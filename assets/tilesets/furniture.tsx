<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furniture" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="furniture.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="counter" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="barrels" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="crates" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="dining table" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="obstacle" type="bool" value="true" />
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
   <property name="piece" type="string" value="long table" />
   <property name="wide" type="int" value="5" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="obstacle" type="bool" value="true" />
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
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="wide footing" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="footing" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="piece" type="string" value="iron maiden" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="piece" type="string" value="cage" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="piece" type="string" value="spears" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="cot" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="barrel" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="crate" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="sacks" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="urn" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="bucket" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="shrouded couch" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="shrouded chair" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="spit" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="barrow" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
