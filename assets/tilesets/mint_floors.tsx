<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_floors" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="mint_floors.png" width="256" height="160" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="sooty flags" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="firebrick" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="serpentine" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" type="string" value="iron plates" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="piece" type="string" value="cinders" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="piece" type="string" value="carpet" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="piece" type="string" value="great seal" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Rails" type="edge" tile="106">
   <wangcolor name="Rails" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="106" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="107" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="111" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="122" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="124" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
