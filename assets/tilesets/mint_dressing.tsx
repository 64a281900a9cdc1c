<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_dressing" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="mint_dressing.png" width="256" height="80" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="pilaster" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="banner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="pipes" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="gears" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="tools" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="dies" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="ledgers" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="deposit boxes" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="portrait" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" type="string" value="coins" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="piece" type="string" value="spilt coins" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="piece" type="string" value="drift of coins" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="piece" type="string" value="splashes" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="piece" type="string" value="grating" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" type="string" value="gutter ns" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="piece" type="string" value="gutter ew" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="piece" type="string" value="cracks" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" type="string" value="gold" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="piece" type="string" value="coal" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="ingots" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="piece" type="string" value="coin sacks" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="piece" type="string" value="coin stacks" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="piece" type="string" value="moulds" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="piece" type="string" value="trough" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
