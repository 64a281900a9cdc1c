<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="floors" tilewidth="16" tileheight="16" tilecount="272" columns="16">
 <image source="floors.png" width="256" height="272" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="flagstones" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="setts" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="dusty flags" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" type="string" value="black marble" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="piece" type="string" value="crypt flags" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="piece" type="string" value="sandstone" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="piece" type="string" value="earth" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="piece" type="string" value="sand" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="piece" type="string" value="cave floor" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="piece" type="string" value="cobbles" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="piece" type="string" value="boards" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="piece" type="string" value="chequers" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
</tileset>
