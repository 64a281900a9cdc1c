<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypts_dressing" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="crypts_dressing.png" width="256" height="80" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="dais" />
   <property name="wide" type="int" value="7" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="shelves" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="graves" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="jars" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="mourner" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" type="string" value="hanging cords" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="piece" type="string" value="ledger" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" type="string" value="carpet" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" type="string" value="night carpet" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="piece" type="string" value="bars" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="side bars" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="piece" type="string" value="rank 0" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="piece" type="string" value="rank 1" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="piece" type="string" value="rank 2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="63">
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
 <tile id="67">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
