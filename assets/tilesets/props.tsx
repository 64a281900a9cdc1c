<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="48" tileheight="76" tilecount="38" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/door" />
  </properties>
  <image source="../sprites/props/door.png" width="26" height="30" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/door_side" />
  </properties>
  <image source="../sprites/props/door_side.png" width="24" height="40" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/heavy_door" />
  </properties>
  <image source="../sprites/props/heavy_door.png" width="26" height="30" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/heavy_door_side" />
  </properties>
  <image source="../sprites/props/heavy_door_side.png" width="24" height="40" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/barred_door" />
  </properties>
  <image source="../sprites/props/barred_door.png" width="26" height="30" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/barred_door_side" />
  </properties>
  <image source="../sprites/props/barred_door_side.png" width="24" height="40" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/secret_door" />
  </properties>
  <image source="../sprites/props/secret_door.png" width="18" height="26" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/secret_door_side" />
  </properties>
  <image source="../sprites/props/secret_door_side.png" width="16" height="30" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/torch" />
  </properties>
  <image source="../sprites/props/torch.png" width="7" height="25" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/witch_torch" />
  </properties>
  <image source="../sprites/props/witch_torch.png" width="7" height="25" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/brazier" />
  </properties>
  <image source="../sprites/props/brazier.png" width="13" height="19" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/candle" />
  </properties>
  <image source="../sprites/props/candle.png" width="5" height="11" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/candelabrum" />
  </properties>
  <image source="../sprites/props/candelabrum.png" width="13" height="19" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/hearth" />
  </properties>
  <image source="../sprites/props/hearth.png" width="23" height="21" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/cold_brazier" />
  </properties>
  <image source="../sprites/props/cold_brazier.png" width="13" height="13" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/default" />
  </properties>
  <image source="../sprites/props/default.png" width="14" height="18" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/chest" />
  </properties>
  <image source="../sprites/props/chest.png" width="18" height="13" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/chest_open" />
  </properties>
  <image source="../sprites/props/chest_open.png" width="18" height="15" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/black_chest" />
  </properties>
  <image source="../sprites/props/black_chest.png" width="18" height="13" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/black_chest_open" />
  </properties>
  <image source="../sprites/props/black_chest_open.png" width="18" height="15" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/exit" />
  </properties>
  <image source="../sprites/props/exit.png" width="18" height="22" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/stairs" />
  </properties>
  <image source="../sprites/props/stairs.png" width="18" height="17" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/trap" />
  </properties>
  <image source="../sprites/props/trap.png" width="16" height="16" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/trapdoor_open" />
  </properties>
  <image source="../sprites/props/trapdoor_open.png" width="16" height="16" />
 </tile>
 <tile id="24">
  <properties>
   <property name="sprite" value="props/river_rope" />
  </properties>
  <image source="../sprites/props/river_rope.png" width="16" height="72" />
 </tile>
 <tile id="25">
  <properties>
   <property name="sprite" value="props/pillar" />
  </properties>
  <image source="../sprites/props/pillar.png" width="15" height="30" />
 </tile>
 <tile id="26">
  <properties>
   <property name="sprite" value="props/rope" />
  </properties>
  <image source="../sprites/props/rope.png" width="16" height="76" />
 </tile>
 <tile id="27">
  <properties>
   <property name="sprite" value="props/rats" />
  </properties>
  <image source="../sprites/props/rats.png" width="24" height="18" />
 </tile>
 <tile id="28">
  <properties>
   <property name="sprite" value="props/dice_table" />
  </properties>
  <image source="../sprites/props/dice_table.png" width="48" height="24" />
 </tile>
 <tile id="29">
  <properties>
   <property name="sprite" value="props/corpse" />
  </properties>
  <image source="../sprites/props/corpse.png" width="26" height="11" />
 </tile>
 <tile id="30">
  <properties>
   <property name="sprite" value="props/webbed_bodies" />
  </properties>
  <image source="../sprites/props/webbed_bodies.png" width="28" height="30" />
 </tile>
 <tile id="31">
  <properties>
   <property name="sprite" value="props/counter" />
  </properties>
  <image source="../sprites/props/counter.png" width="14" height="12" />
 </tile>
 <tile id="32">
  <properties>
   <property name="sprite" value="props/cash_box" />
  </properties>
  <image source="../sprites/props/cash_box.png" width="12" height="14" />
 </tile>
 <tile id="33">
  <properties>
   <property name="sprite" value="props/black_bed" />
  </properties>
  <image source="../sprites/props/black_bed.png" width="46" height="27" />
 </tile>
 <tile id="34">
  <properties>
   <property name="sprite" value="props/workbench" />
  </properties>
  <image source="../sprites/props/workbench.png" width="48" height="26" />
 </tile>
 <tile id="35">
  <properties>
   <property name="sprite" value="props/furs" />
  </properties>
  <image source="../sprites/props/furs.png" width="46" height="22" />
 </tile>
 <tile id="36">
  <properties>
   <property name="sprite" value="props/rack" />
  </properties>
  <image source="../sprites/props/rack.png" width="46" height="24" />
 </tile>
 <tile id="37">
  <properties>
   <property name="sprite" value="props/stool" />
  </properties>
  <image source="../sprites/props/stool.png" width="10" height="7" />
 </tile>
</tileset>
