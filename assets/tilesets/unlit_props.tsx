<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="unlit_props" tilewidth="23" tileheight="23" tilecount="21" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/unlit_chair" />
  </properties>
  <image source="../sprites/props/unlit_chair.png" width="18" height="17" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/unlit_sofa" />
  </properties>
  <image source="../sprites/props/unlit_sofa.png" width="23" height="13" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/unlit_clock" />
  </properties>
  <image source="../sprites/props/unlit_clock.png" width="11" height="23" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/unlit_gong" />
  </properties>
  <image source="../sprites/props/unlit_gong.png" width="17" height="15" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/unlit_shutter" />
  </properties>
  <image source="../sprites/props/unlit_shutter.png" width="15" height="17" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/unlit_shutter_open" />
  </properties>
  <image source="../sprites/props/unlit_shutter_open.png" width="19" height="17" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/unlit_boards" />
  </properties>
  <image source="../sprites/props/unlit_boards.png" width="16" height="8" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/unlit_glowcap" />
  </properties>
  <image source="../sprites/props/unlit_glowcap.png" width="18" height="12" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/unlit_cask" />
  </properties>
  <image source="../sprites/props/unlit_cask.png" width="15" height="14" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/unlit_bookcase" />
  </properties>
  <image source="../sprites/props/unlit_bookcase.png" width="17" height="19" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/unlit_letterbox" />
  </properties>
  <image source="../sprites/props/unlit_letterbox.png" width="17" height="14" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/unlit_cot" />
  </properties>
  <image source="../sprites/props/unlit_cot.png" width="18" height="9" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/unlit_harp" />
  </properties>
  <image source="../sprites/props/unlit_harp.png" width="14" height="15" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/unlit_stalagmite" />
  </properties>
  <image source="../sprites/props/unlit_stalagmite.png" width="13" height="14" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/unlit_penny_heap" />
  </properties>
  <image source="../sprites/props/unlit_penny_heap.png" width="18" height="8" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/unlit_jar" />
  </properties>
  <image source="../sprites/props/unlit_jar.png" width="16" height="15" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/unlit_jar_open" />
  </properties>
  <image source="../sprites/props/unlit_jar_open.png" width="16" height="10" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/unlit_lectern" />
  </properties>
  <image source="../sprites/props/unlit_lectern.png" width="17" height="20" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/unlit_bell_wire" />
  </properties>
  <image source="../sprites/props/unlit_bell_wire.png" width="17" height="5" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/unlit_sheeted_chair" />
  </properties>
  <image source="../sprites/props/unlit_sheeted_chair.png" width="18" height="16" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/unlit_lone_lamp" />
  </properties>
  <image source="../sprites/props/unlit_lone_lamp.png" width="11" height="15" />
 </tile>
</tileset>
