<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="litter" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="litter.png" width="256" height="80" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="moss bed" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="moss" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="moss tuft" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="blood pool" />
   <property name="wide" type="int" value="2" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="blood" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="soot" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="drifted earth" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" type="string" value="grit 2" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="piece" type="string" value="dust" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="piece" type="string" value="grit 3" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="piece" type="string" value="grit 5" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" type="string" value="puddle" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="piece" type="string" value="creeping moss" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" type="string" value="straw bed" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" type="string" value="straw" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="piece" type="string" value="grit 8" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="piece" type="string" value="tracks north" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="piece" type="string" value="leaves" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="piece" type="string" value="tracks east" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="piece" type="string" value="skeleton" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="piece" type="string" value="skull" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="piece" type="string" value="bones" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="piece" type="string" value="ribs" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="piece" type="string" value="toadstools" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="piece" type="string" value="small toadstools" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="piece" type="string" value="bowl" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="piece" type="string" value="broken pick" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="piece" type="string" value="planks" />
   <property name="wide" type="int" value="2" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="piece" type="string" value="broken shovel" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="piece" type="string" value="drain" />
  </properties>
 </tile>
</tileset>
