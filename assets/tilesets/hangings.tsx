<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hangings" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="hangings.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="skull banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="black banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="sun banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="pelt" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="chains" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="mask" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="trophy" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="shield" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="irons" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="pans" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="long chains" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" type="string" value="cobweb" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" type="string" value="ivy" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="piece" type="string" value="roots" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="piece" type="string" value="damp" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="piece" type="string" value="tallies" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="piece" type="string" value="claw marks" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="piece" type="string" value="crystals" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="piece" type="string" value="menu" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" type="string" value="tapestry" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="piece" type="string" value="daubs" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" type="string" value="pit props" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
</tileset>
