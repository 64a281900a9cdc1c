<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="inlays" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="inlays.png" width="256" height="160" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="ritual circle" />
   <property name="wide" type="int" value="6" />
   <property name="tall" type="int" value="5" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="sun mosaic" />
   <property name="wide" type="int" value="5" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="green rug" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="shelf" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="piece" type="string" value="slab" />
   <property name="wide" type="int" value="3" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="piece" type="string" value="sunlight" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="piece" type="string" value="red rug" />
   <property name="wide" type="int" value="6" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="piece" type="string" value="sunbeam" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="5" />
  </properties>
 </tile>
</tileset>
