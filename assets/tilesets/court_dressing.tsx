<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="court_dressing" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="court_dressing.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="portrait" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="garland" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="masks" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="drapes" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="handless clock" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="oval glass" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="urn" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="gilt chair" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="glove" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="dance card" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="rose" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="shoe" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="confetti 0" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="piece" type="string" value="confetti 1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="petals" />
  </properties>
 </tile>
</tileset>
