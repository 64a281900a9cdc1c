<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="48" tileheight="76" tilecount="55" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/door" />
  </properties>
  <image source="../sprites/props/door.png" width="26" height="30" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/door" />
  </properties>
  <image source="../sprites/props/door_side.png" width="20" height="44" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/heavy_door" />
  </properties>
  <image source="../sprites/props/heavy_door.png" width="26" height="30" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/heavy_door" />
  </properties>
  <image source="../sprites/props/heavy_door_side.png" width="20" height="44" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/barred_door" />
  </properties>
  <image source="../sprites/props/barred_door.png" width="26" height="30" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/barred_door" />
  </properties>
  <image source="../sprites/props/barred_door_side.png" width="20" height="44" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/secret_door" />
  </properties>
  <image source="../sprites/props/secret_door.png" width="18" height="26" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/secret_door" />
  </properties>
  <image source="../sprites/props/secret_door_side.png" width="13" height="38" />
 </tile>
 <tile id="100">
  <properties>
   <property name="sprite" value="props/torch" />
  </properties>
  <image source="../sprites/props/torch.png" width="7" height="25" />
 </tile>
 <tile id="101">
  <properties>
   <property name="sprite" value="props/witch_torch" />
  </properties>
  <image source="../sprites/props/witch_torch.png" width="7" height="25" />
 </tile>
 <tile id="102">
  <properties>
   <property name="sprite" value="props/brazier" />
  </properties>
  <image source="../sprites/props/brazier.png" width="13" height="19" />
 </tile>
 <tile id="103">
  <properties>
   <property name="sprite" value="props/candle" />
  </properties>
  <image source="../sprites/props/candle.png" width="5" height="11" />
 </tile>
 <tile id="104">
  <properties>
   <property name="sprite" value="props/candelabrum" />
  </properties>
  <image source="../sprites/props/candelabrum.png" width="13" height="19" />
 </tile>
 <tile id="105">
  <properties>
   <property name="sprite" value="props/hearth" />
  </properties>
  <image source="../sprites/props/hearth.png" width="23" height="21" />
 </tile>
 <tile id="200">
  <properties>
   <property name="sprite" value="props/default" />
  </properties>
  <image source="../sprites/props/default.png" width="14" height="18" />
 </tile>
 <tile id="201">
  <properties>
   <property name="sprite" value="props/chest" />
  </properties>
  <image source="../sprites/props/chest.png" width="18" height="13" />
 </tile>
 <tile id="202">
  <properties>
   <property name="sprite" value="props/chest_open" />
  </properties>
  <image source="../sprites/props/chest_open.png" width="18" height="15" />
 </tile>
 <tile id="203">
  <properties>
   <property name="sprite" value="props/black_chest" />
  </properties>
  <image source="../sprites/props/black_chest.png" width="18" height="13" />
 </tile>
 <tile id="204">
  <properties>
   <property name="sprite" value="props/black_chest_open" />
  </properties>
  <image source="../sprites/props/black_chest_open.png" width="18" height="15" />
 </tile>
 <tile id="205">
  <properties>
   <property name="sprite" value="props/exit" />
  </properties>
  <image source="../sprites/props/exit.png" width="18" height="22" />
 </tile>
 <tile id="206">
  <properties>
   <property name="sprite" value="props/stairs" />
  </properties>
  <image source="../sprites/props/stairs.png" width="18" height="17" />
 </tile>
 <tile id="207">
  <properties>
   <property name="sprite" value="props/trap" />
  </properties>
  <image source="../sprites/props/trap.png" width="16" height="16" />
 </tile>
 <tile id="208">
  <properties>
   <property name="sprite" value="props/trapdoor_open" />
  </properties>
  <image source="../sprites/props/trapdoor_open.png" width="16" height="16" />
 </tile>
 <tile id="209">
  <properties>
   <property name="sprite" value="props/river_rope" />
  </properties>
  <image source="../sprites/props/river_rope.png" width="16" height="72" />
 </tile>
 <tile id="210">
  <properties>
   <property name="sprite" value="props/pillar" />
  </properties>
  <image source="../sprites/props/pillar.png" width="15" height="30" />
 </tile>
 <tile id="211">
  <properties>
   <property name="sprite" value="props/rope" />
  </properties>
  <image source="../sprites/props/rope.png" width="16" height="76" />
 </tile>
 <tile id="212">
  <properties>
   <property name="sprite" value="props/rats" />
  </properties>
  <image source="../sprites/props/rats.png" width="46" height="30" />
 </tile>
 <tile id="300">
  <properties>
   <property name="sprite" value="props/dice_table" />
  </properties>
  <image source="../sprites/props/dice_table.png" width="48" height="24" />
 </tile>
 <tile id="301">
  <properties>
   <property name="sprite" value="props/corpse" />
  </properties>
  <image source="../sprites/props/corpse.png" width="26" height="11" />
 </tile>
 <tile id="302">
  <properties>
   <property name="sprite" value="props/webbed_bodies" />
  </properties>
  <image source="../sprites/props/webbed_bodies.png" width="28" height="30" />
 </tile>
 <tile id="303">
  <properties>
   <property name="sprite" value="props/counter" />
  </properties>
  <image source="../sprites/props/counter.png" width="14" height="12" />
 </tile>
 <tile id="304">
  <properties>
   <property name="sprite" value="props/cash_box" />
  </properties>
  <image source="../sprites/props/cash_box.png" width="12" height="14" />
 </tile>
 <tile id="305">
  <properties>
   <property name="sprite" value="props/black_bed" />
  </properties>
  <image source="../sprites/props/black_bed.png" width="46" height="27" />
 </tile>
 <tile id="306">
  <properties>
   <property name="sprite" value="props/workbench" />
  </properties>
  <image source="../sprites/props/workbench.png" width="48" height="26" />
 </tile>
 <tile id="307">
  <properties>
   <property name="sprite" value="props/furs" />
  </properties>
  <image source="../sprites/props/furs.png" width="46" height="24" />
 </tile>
 <tile id="308">
  <properties>
   <property name="sprite" value="props/rack" />
  </properties>
  <image source="../sprites/props/rack.png" width="46" height="24" />
 </tile>
 <tile id="309">
  <properties>
   <property name="sprite" value="props/stool" />
  </properties>
  <image source="../sprites/props/stool.png" width="10" height="7" />
 </tile>
 <tile id="400">
  <properties>
   <property name="sprite" value="props/boulder" />
  </properties>
  <image source="../sprites/props/boulder.png" width="20" height="20" />
 </tile>
 <tile id="401">
  <properties>
   <property name="sprite" value="props/mine_cart" />
  </properties>
  <image source="../sprites/props/mine_cart.png" width="20" height="19" />
 </tile>
 <tile id="402">
  <properties>
   <property name="sprite" value="props/lever" />
  </properties>
  <image source="../sprites/props/lever.png" width="17" height="16" />
 </tile>
 <tile id="403">
  <properties>
   <property name="sprite" value="props/lever_pulled" />
  </properties>
  <image source="../sprites/props/lever_pulled.png" width="17" height="16" />
 </tile>
 <tile id="404">
  <properties>
   <property name="sprite" value="props/oil_barrel" />
  </properties>
  <image source="../sprites/props/oil_barrel.png" width="14" height="16" />
 </tile>
 <tile id="405">
  <properties>
   <property name="sprite" value="props/barrel" />
  </properties>
  <image source="../sprites/props/barrel.png" width="14" height="16" />
 </tile>
 <tile id="406">
  <properties>
   <property name="sprite" value="props/crate" />
  </properties>
  <image source="../sprites/props/crate.png" width="15" height="15" />
 </tile>
 <tile id="407">
  <properties>
   <property name="sprite" value="props/barricade" />
  </properties>
  <image source="../sprites/props/barricade.png" width="20" height="19" />
 </tile>
 <tile id="408">
  <properties>
   <property name="sprite" value="props/pressure_plate" />
  </properties>
  <image source="../sprites/props/pressure_plate.png" width="14" height="12" />
 </tile>
 <tile id="409">
  <properties>
   <property name="sprite" value="props/flame_statue" />
  </properties>
  <image source="../sprites/props/flame_statue.png" width="16" height="23" />
 </tile>
 <tile id="410">
  <properties>
   <property name="sprite" value="props/stall" />
  </properties>
  <image source="../sprites/props/stall.png" width="34" height="33" />
 </tile>
 <tile id="411">
  <properties>
   <property name="sprite" value="props/sphinx" />
  </properties>
  <image source="../sprites/props/sphinx.png" width="26" height="24" />
 </tile>
 <tile id="412">
  <properties>
   <property name="sprite" value="props/riddle_door" />
  </properties>
  <image source="../sprites/props/riddle_door.png" width="26" height="30" />
 </tile>
 <tile id="413">
  <properties>
   <property name="sprite" value="props/riddle_door" />
  </properties>
  <image source="../sprites/props/riddle_door_side.png" width="20" height="44" />
 </tile>
 <tile id="500">
  <properties>
   <property name="sprite" value="props/brazier_tipped" />
  </properties>
  <image source="../sprites/props/brazier_tipped.png" width="16" height="10" />
 </tile>
 <tile id="501">
  <properties>
   <property name="sprite" value="props/trestle" />
  </properties>
  <image source="../sprites/props/trestle.png" width="18" height="16" />
 </tile>
 <tile id="502">
  <properties>
   <property name="sprite" value="props/trestle_tipped" />
  </properties>
  <image source="../sprites/props/trestle_tipped.png" width="18" height="13" />
 </tile>
 <tile id="600">
  <properties>
   <property name="sprite" value="props/basin" />
  </properties>
  <image source="../sprites/props/basin.png" width="20" height="22" />
 </tile>
</tileset>
