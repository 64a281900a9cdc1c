<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="garden_props" tilewidth="22" tileheight="23" tilecount="26" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/garden_sunflower" />
  </properties>
  <image source="../sprites/props/garden_sunflower.png" width="15" height="20" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/garden_gourd" />
  </properties>
  <image source="../sprites/props/garden_gourd.png" width="12" height="12" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/garden_sluice" />
  </properties>
  <image source="../sprites/props/garden_sluice.png" width="17" height="18" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/garden_sluice_open" />
  </properties>
  <image source="../sprites/props/garden_sluice_open.png" width="17" height="18" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/garden_roller" />
  </properties>
  <image source="../sprites/props/garden_roller.png" width="17" height="16" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/garden_hive" />
  </properties>
  <image source="../sprites/props/garden_hive.png" width="15" height="15" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/garden_puffball" />
  </properties>
  <image source="../sprites/props/garden_puffball.png" width="16" height="14" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/garden_rake" />
  </properties>
  <image source="../sprites/props/garden_rake.png" width="16" height="10" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/garden_cabbage" />
  </properties>
  <image source="../sprites/props/garden_cabbage.png" width="16" height="11" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/garden_bean_poles" />
  </properties>
  <image source="../sprites/props/garden_bean_poles.png" width="15" height="20" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/garden_topiary" />
  </properties>
  <image source="../sprites/props/garden_topiary.png" width="17" height="15" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/garden_pots" />
  </properties>
  <image source="../sprites/props/garden_pots.png" width="16" height="13" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/garden_pumpkin" />
  </properties>
  <image source="../sprites/props/garden_pumpkin.png" width="16" height="12" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/garden_gnome" />
  </properties>
  <image source="../sprites/props/garden_gnome.png" width="13" height="14" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/garden_taproot" />
  </properties>
  <image source="../sprites/props/garden_taproot.png" width="14" height="22" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/garden_apple_tree" />
  </properties>
  <image source="../sprites/props/garden_apple_tree.png" width="21" height="20" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/garden_stalk" />
  </properties>
  <image source="../sprites/props/garden_stalk.png" width="16" height="23" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/garden_pump" />
  </properties>
  <image source="../sprites/props/garden_pump.png" width="13" height="14" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/garden_bench" />
  </properties>
  <image source="../sprites/props/garden_bench.png" width="17" height="13" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/garden_rose" />
  </properties>
  <image source="../sprites/props/garden_rose.png" width="17" height="19" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/garden_scarecrow" />
  </properties>
  <image source="../sprites/props/garden_scarecrow.png" width="20" height="20" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/garden_supper" />
  </properties>
  <image source="../sprites/props/garden_supper.png" width="21" height="13" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/garden_plug" />
  </properties>
  <image source="../sprites/props/garden_plug.png" width="19" height="13" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/garden_drain" />
  </properties>
  <image source="../sprites/props/garden_drain.png" width="19" height="8" />
 </tile>
 <tile id="24">
  <properties>
   <property name="sprite" value="props/garden_heap" />
  </properties>
  <image source="../sprites/props/garden_heap.png" width="22" height="14" />
 </tile>
 <tile id="25">
  <properties>
   <property name="sprite" value="props/garden_pippin_tree" />
  </properties>
  <image source="../sprites/props/garden_pippin_tree.png" width="21" height="20" />
 </tile>
</tileset>
