<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_dressing" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="mint_dressing.png" width="256" height="64" />
 <tile id="57">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="obstacle" type="bool" value="true" />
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
</tileset>
