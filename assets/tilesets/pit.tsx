<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pit" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="pit.png" width="256" height="96" />
 <tile id="0">
  <properties>
   <property name="pit" type="bool" value="true" />
   <property name="piece" type="string" value="pit" />
   <property name="wide" type="int" value="7" />
   <property name="tall" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="pit" type="bool" value="true" />
   <property name="piece" type="string" value="void" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
