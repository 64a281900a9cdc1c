<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypts_cords" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="ornament" type="bool" value="true" />
 </properties>
 <image source="crypts_cords.png" width="256" height="64" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="1000" />
   <frame tileid="1" duration="160" />
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="160" />
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="1000" />
   <frame tileid="3" duration="160" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="160" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="1000" />
   <frame tileid="5" duration="160" />
   <frame tileid="4" duration="140" />
   <frame tileid="5" duration="160" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="1000" />
   <frame tileid="7" duration="160" />
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="160" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="1000" />
   <frame tileid="9" duration="160" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="160" />
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="1000" />
   <frame tileid="11" duration="160" />
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="160" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="1000" />
   <frame tileid="13" duration="160" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="160" />
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="1000" />
   <frame tileid="15" duration="160" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="160" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="1000" />
   <frame tileid="17" duration="160" />
   <frame tileid="16" duration="140" />
   <frame tileid="17" duration="160" />
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="1000" />
   <frame tileid="19" duration="160" />
   <frame tileid="18" duration="140" />
   <frame tileid="19" duration="160" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="1000" />
   <frame tileid="21" duration="160" />
   <frame tileid="20" duration="140" />
   <frame tileid="21" duration="160" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="1000" />
   <frame tileid="23" duration="160" />
   <frame tileid="22" duration="140" />
   <frame tileid="23" duration="160" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="1000" />
   <frame tileid="25" duration="160" />
   <frame tileid="24" duration="140" />
   <frame tileid="25" duration="160" />
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="1000" />
   <frame tileid="27" duration="160" />
   <frame tileid="26" duration="140" />
   <frame tileid="27" duration="160" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="1000" />
   <frame tileid="29" duration="160" />
   <frame tileid="28" duration="140" />
   <frame tileid="29" duration="160" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="1000" />
   <frame tileid="31" duration="160" />
   <frame tileid="30" duration="140" />
   <frame tileid="31" duration="160" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="1000" />
   <frame tileid="33" duration="160" />
   <frame tileid="32" duration="140" />
   <frame tileid="33" duration="160" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="1000" />
   <frame tileid="35" duration="160" />
   <frame tileid="34" duration="140" />
   <frame tileid="35" duration="160" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="1000" />
   <frame tileid="37" duration="160" />
   <frame tileid="36" duration="140" />
   <frame tileid="37" duration="160" />
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="1000" />
   <frame tileid="39" duration="160" />
   <frame tileid="38" duration="140" />
   <frame tileid="39" duration="160" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="1000" />
   <frame tileid="41" duration="160" />
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="160" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="1000" />
   <frame tileid="43" duration="160" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="160" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="1000" />
   <frame tileid="45" duration="160" />
   <frame tileid="44" duration="140" />
   <frame tileid="45" duration="160" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="1000" />
   <frame tileid="47" duration="160" />
   <frame tileid="46" duration="140" />
   <frame tileid="47" duration="160" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="1000" />
   <frame tileid="49" duration="160" />
   <frame tileid="48" duration="140" />
   <frame tileid="49" duration="160" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="1000" />
   <frame tileid="51" duration="160" />
   <frame tileid="50" duration="140" />
   <frame tileid="51" duration="160" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="1000" />
   <frame tileid="53" duration="160" />
   <frame tileid="52" duration="140" />
   <frame tileid="53" duration="160" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Cords" type="edge" tile="0">
   <wangcolor name="Cords" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="8" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="10" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="22" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="24" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="28" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="30" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="34" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="44" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="46" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="48" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
