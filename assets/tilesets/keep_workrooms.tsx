<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep_workrooms" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="keep_workrooms.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="bunk" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="pell" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="kennel" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="bell heap" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="timber" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="obstacle" type="bool" value="true" />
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
   <property name="piece" type="string" value="hurdle" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="tub" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="quench" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="anvil" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="linen" />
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
   <property name="piece" type="string" value="kitchen table" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
