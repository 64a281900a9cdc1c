<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep_floors" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="keep_floors.png" width="256" height="128" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="paving" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="lozenges" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="basket brick" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="piece" type="string" value="parquet" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" type="string" value="new boards" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="still water" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="tank side" />
   <property name="wide" type="int" value="4" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
