<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_dressing" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="mint_dressing.png" width="256" height="80" />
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
