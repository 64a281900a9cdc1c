<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="valley_props" tilewidth="112" tileheight="80" tilecount="53" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/valley_oak_0" />
  </properties>
  <image source="../sprites/props/valley_oak_0.png" width="48" height="56" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/valley_oak_1" />
  </properties>
  <image source="../sprites/props/valley_oak_1.png" width="48" height="56" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/valley_oak_2" />
  </properties>
  <image source="../sprites/props/valley_oak_2.png" width="48" height="56" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/valley_birch_0" />
  </properties>
  <image source="../sprites/props/valley_birch_0.png" width="48" height="56" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/valley_birch_1" />
  </properties>
  <image source="../sprites/props/valley_birch_1.png" width="48" height="56" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/valley_pine_0" />
  </properties>
  <image source="../sprites/props/valley_pine_0.png" width="48" height="56" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/valley_pine_1" />
  </properties>
  <image source="../sprites/props/valley_pine_1.png" width="48" height="56" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/valley_pine_2" />
  </properties>
  <image source="../sprites/props/valley_pine_2.png" width="48" height="56" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/valley_bush_0" />
  </properties>
  <image source="../sprites/props/valley_bush_0.png" width="20" height="20" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/valley_bush_1" />
  </properties>
  <image source="../sprites/props/valley_bush_1.png" width="20" height="20" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/valley_bush_2" />
  </properties>
  <image source="../sprites/props/valley_bush_2.png" width="20" height="20" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/valley_dead_tree" />
  </properties>
  <image source="../sprites/props/valley_dead_tree.png" width="48" height="48" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/valley_hollow_oak" />
  </properties>
  <image source="../sprites/props/valley_hollow_oak.png" width="48" height="60" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/valley_cottage" />
  </properties>
  <image source="../sprites/props/valley_cottage.png" width="64" height="64" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/valley_long_cottage" />
  </properties>
  <image source="../sprites/props/valley_long_cottage.png" width="80" height="64" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/valley_inn" />
  </properties>
  <image source="../sprites/props/valley_inn.png" width="96" height="64" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/valley_bridge" />
  </properties>
  <image source="../sprites/props/valley_bridge.png" width="48" height="80" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/valley_fence" />
  </properties>
  <image source="../sprites/props/valley_fence.png" width="16" height="16" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/valley_hayrick" />
  </properties>
  <image source="../sprites/props/valley_hayrick.png" width="32" height="32" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/valley_clamp" />
  </properties>
  <image source="../sprites/props/valley_clamp.png" width="32" height="26" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/valley_hut" />
  </properties>
  <image source="../sprites/props/valley_hut.png" width="40" height="40" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/valley_menhir" />
  </properties>
  <image source="../sprites/props/valley_menhir.png" width="16" height="28" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/valley_low_menhir" />
  </properties>
  <image source="../sprites/props/valley_low_menhir.png" width="16" height="19" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/valley_noon_stone" />
  </properties>
  <image source="../sprites/props/valley_noon_stone.png" width="24" height="38" />
 </tile>
 <tile id="24">
  <properties>
   <property name="sprite" value="props/valley_milestone" />
  </properties>
  <image source="../sprites/props/valley_milestone.png" width="14" height="17" />
 </tile>
 <tile id="25">
  <properties>
   <property name="sprite" value="props/valley_grave" />
  </properties>
  <image source="../sprites/props/valley_grave.png" width="16" height="18" />
 </tile>
 <tile id="26">
  <properties>
   <property name="sprite" value="props/valley_priory_gable" />
  </properties>
  <image source="../sprites/props/valley_priory_gable.png" width="112" height="64" />
 </tile>
 <tile id="27">
  <properties>
   <property name="sprite" value="props/valley_priory_pier" />
  </properties>
  <image source="../sprites/props/valley_priory_pier.png" width="16" height="26" />
 </tile>
 <tile id="28">
  <properties>
   <property name="sprite" value="props/valley_lintel" />
  </properties>
  <image source="../sprites/props/valley_lintel.png" width="30" height="16" />
 </tile>
 <tile id="29">
  <properties>
   <property name="sprite" value="props/valley_bell_stand" />
  </properties>
  <image source="../sprites/props/valley_bell_stand.png" width="18" height="26" />
 </tile>
 <tile id="30">
  <properties>
   <property name="sprite" value="props/valley_bell_cote" />
  </properties>
  <image source="../sprites/props/valley_bell_cote.png" width="28" height="44" />
 </tile>
 <tile id="31">
  <properties>
   <property name="sprite" value="props/valley_well" />
  </properties>
  <image source="../sprites/props/valley_well.png" width="22" height="26" />
 </tile>
 <tile id="32">
  <properties>
   <property name="sprite" value="props/valley_sundial" />
  </properties>
  <image source="../sprites/props/valley_sundial.png" width="16" height="18" />
 </tile>
 <tile id="33">
  <properties>
   <property name="sprite" value="props/valley_signpost" />
  </properties>
  <image source="../sprites/props/valley_signpost.png" width="24" height="30" />
 </tile>
 <tile id="34">
  <properties>
   <property name="sprite" value="props/valley_proclamation" />
  </properties>
  <image source="../sprites/props/valley_proclamation.png" width="20" height="28" />
 </tile>
 <tile id="35">
  <properties>
   <property name="sprite" value="props/valley_gibbet" />
  </properties>
  <image source="../sprites/props/valley_gibbet.png" width="32" height="46" />
 </tile>
 <tile id="36">
  <properties>
   <property name="sprite" value="props/valley_empty_gibbet" />
  </properties>
  <image source="../sprites/props/valley_empty_gibbet.png" width="32" height="46" />
 </tile>
 <tile id="37">
  <properties>
   <property name="sprite" value="props/valley_cart" />
  </properties>
  <image source="../sprites/props/valley_cart.png" width="48" height="44" />
 </tile>
 <tile id="38">
  <properties>
   <property name="sprite" value="props/valley_birth_roll" />
  </properties>
  <image source="../sprites/props/valley_birth_roll.png" width="22" height="20" />
 </tile>
 <tile id="39">
  <properties>
   <property name="sprite" value="props/valley_hook" />
  </properties>
  <image source="../sprites/props/valley_hook.png" width="14" height="26" />
 </tile>
 <tile id="40">
  <properties>
   <property name="sprite" value="props/valley_skep" />
  </properties>
  <image source="../sprites/props/valley_skep.png" width="13" height="14" />
 </tile>
 <tile id="41">
  <properties>
   <property name="sprite" value="props/valley_burnt_skep" />
  </properties>
  <image source="../sprites/props/valley_burnt_skep.png" width="13" height="12" />
 </tile>
 <tile id="42">
  <properties>
   <property name="sprite" value="props/valley_chair" />
  </properties>
  <image source="../sprites/props/valley_chair.png" width="12" height="15" />
 </tile>
 <tile id="43">
  <properties>
   <property name="sprite" value="props/valley_toll_bar" />
  </properties>
  <image source="../sprites/props/valley_toll_bar.png" width="30" height="18" />
 </tile>
 <tile id="44">
  <properties>
   <property name="sprite" value="props/valley_logs" />
  </properties>
  <image source="../sprites/props/valley_logs.png" width="32" height="18" />
 </tile>
 <tile id="45">
  <properties>
   <property name="sprite" value="props/valley_inn_sign" />
  </properties>
  <image source="../sprites/props/valley_inn_sign.png" width="24" height="36" />
 </tile>
 <tile id="46">
  <properties>
   <property name="sprite" value="props/valley_whipping_post" />
  </properties>
  <image source="../sprites/props/valley_whipping_post.png" width="18" height="28" />
 </tile>
 <tile id="47">
  <properties>
   <property name="sprite" value="props/valley_fallen_hero" />
  </properties>
  <image source="../sprites/props/valley_fallen_hero.png" width="24" height="12" />
 </tile>
 <tile id="48">
  <properties>
   <property name="sprite" value="props/valley_tent" />
  </properties>
  <image source="../sprites/props/valley_tent.png" width="48" height="46" />
 </tile>
 <tile id="49">
  <properties>
   <property name="sprite" value="props/valley_red_tent" />
  </properties>
  <image source="../sprites/props/valley_red_tent.png" width="48" height="46" />
 </tile>
 <tile id="50">
  <properties>
   <property name="sprite" value="props/valley_totem" />
  </properties>
  <image source="../sprites/props/valley_totem.png" width="18" height="36" />
 </tile>
 <tile id="51">
  <properties>
   <property name="sprite" value="props/valley_midden" />
  </properties>
  <image source="../sprites/props/valley_midden.png" width="48" height="30" />
 </tile>
 <tile id="52">
  <properties>
   <property name="sprite" value="props/valley_campfire" />
  </properties>
  <image source="../sprites/props/valley_campfire.png" width="20" height="18" />
 </tile>
</tileset>
