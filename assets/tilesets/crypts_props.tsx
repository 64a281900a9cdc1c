<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypts_props" tilewidth="80" tileheight="46" tilecount="33" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/corpse_lamp" />
  </properties>
  <image source="../sprites/props/corpse_lamp.png" width="9" height="28" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/corpse_cresset" />
  </properties>
  <image source="../sprites/props/corpse_cresset.png" width="15" height="21" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/night_cresset" />
  </properties>
  <image source="../sprites/props/night_cresset.png" width="15" height="21" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/corpse_candle" />
  </properties>
  <image source="../sprites/props/corpse_candle.png" width="13" height="15" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/last_lamp" />
  </properties>
  <image source="../sprites/props/last_lamp.png" width="32" height="32" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/overlord_tomb" />
  </properties>
  <image source="../sprites/props/overlord_tomb.png" width="44" height="27" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/rich_tomb" />
  </properties>
  <image source="../sprites/props/rich_tomb.png" width="44" height="27" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/waiting_tomb" />
  </properties>
  <image source="../sprites/props/waiting_tomb.png" width="44" height="27" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/shelved_sleepers" />
  </properties>
  <image source="../sprites/props/shelved_sleepers.png" width="48" height="32" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/more_shelved_sleepers" />
  </properties>
  <image source="../sprites/props/more_shelved_sleepers.png" width="48" height="32" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/bier_sleeper" />
  </properties>
  <image source="../sprites/props/bier_sleeper.png" width="28" height="18" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/other_bier_sleeper" />
  </properties>
  <image source="../sprites/props/other_bier_sleeper.png" width="28" height="18" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/empty_bier" />
  </properties>
  <image source="../sprites/props/empty_bier.png" width="28" height="18" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/crypt_pillar" />
  </properties>
  <image source="../sprites/props/crypt_pillar.png" width="16" height="32" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/sunken_tomb" />
  </properties>
  <image source="../sprites/props/sunken_tomb.png" width="48" height="21" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/drowned_face" />
  </properties>
  <image source="../sprites/props/drowned_face.png" width="18" height="14" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/night_throne" />
  </properties>
  <image source="../sprites/props/night_throne.png" width="80" height="46" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/night_pillar" />
  </properties>
  <image source="../sprites/props/night_pillar.png" width="16" height="32" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/night_door" />
  </properties>
  <image source="../sprites/props/night_door.png" width="26" height="32" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/golden_doors" />
  </properties>
  <image source="../sprites/props/golden_doors.png" width="44" height="32" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/golden_seeker" />
  </properties>
  <image source="../sprites/props/golden_seeker.png" width="14" height="18" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/other_golden_seeker" />
  </properties>
  <image source="../sprites/props/other_golden_seeker.png" width="14" height="18" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/crown_plinth" />
  </properties>
  <image source="../sprites/props/crown_plinth.png" width="16" height="24" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/bare_plinth" />
  </properties>
  <image source="../sprites/props/bare_plinth.png" width="16" height="24" />
 </tile>
 <tile id="24">
  <properties>
   <property name="sprite" value="props/gilded_door" />
  </properties>
  <image source="../sprites/props/gilded_door.png" width="26" height="32" />
 </tile>
 <tile id="25">
  <properties>
   <property name="sprite" value="props/crypt_steps" />
  </properties>
  <image source="../sprites/props/crypt_steps.png" width="26" height="46" />
 </tile>
 <tile id="26">
  <properties>
   <property name="sprite" value="props/porters_desk" />
  </properties>
  <image source="../sprites/props/porters_desk.png" width="32" height="22" />
 </tile>
 <tile id="27">
  <properties>
   <property name="sprite" value="props/cord_knot" />
  </properties>
  <image source="../sprites/props/cord_knot.png" width="24" height="32" />
 </tile>
 <tile id="28">
  <properties>
   <property name="sprite" value="props/embalming_slab" />
  </properties>
  <image source="../sprites/props/embalming_slab.png" width="44" height="24" />
 </tile>
 <tile id="29">
  <properties>
   <property name="sprite" value="props/pickling_vat" />
  </properties>
  <image source="../sprites/props/pickling_vat.png" width="22" height="24" />
 </tile>
 <tile id="30">
  <properties>
   <property name="sprite" value="props/spoil_heap" />
  </properties>
  <image source="../sprites/props/spoil_heap.png" width="76" height="40" />
 </tile>
 <tile id="31">
  <properties>
   <property name="sprite" value="props/crypt_notice" />
  </properties>
  <image source="../sprites/props/crypt_notice.png" width="14" height="24" />
 </tile>
 <tile id="32">
  <properties>
   <property name="sprite" value="props/rune_stone" />
  </properties>
  <image source="../sprites/props/rune_stone.png" width="20" height="28" />
 </tile>
</tileset>
