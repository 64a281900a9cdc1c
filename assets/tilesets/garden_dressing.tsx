<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="garden_dressing" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="garden_dressing.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="pears" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" type="string" value="beans" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" type="string" value="onions" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" type="string" value="spout" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" type="string" value="roses" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" type="string" value="grapes" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" type="string" value="carrots" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" type="string" value="brackets" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="windfalls" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" type="string" value="crock" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" type="string" value="seedlings" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" type="string" value="small snail" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" type="string" value="label" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="piece" type="string" value="clover" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" type="string" value="daisies" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" type="string" value="tuft" />
  </properties>
 </tile>
</tileset>
