<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_props" tilewidth="96" tileheight="54" tilecount="24" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/mint_furnace" />
  </properties>
  <image source="../sprites/props/mint_furnace.png" width="96" height="54" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/mint_ladle" />
  </properties>
  <image source="../sprites/props/mint_ladle.png" width="26" height="27" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/mint_vent" />
  </properties>
  <image source="../sprites/props/mint_vent.png" width="14" height="22" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/mint_sack_red" />
  </properties>
  <image source="../sprites/props/mint_sack_red.png" width="15" height="14" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/mint_sack_green" />
  </properties>
  <image source="../sprites/props/mint_sack_green.png" width="15" height="14" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/mint_sack_blue" />
  </properties>
  <image source="../sprites/props/mint_sack_blue.png" width="15" height="14" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/mint_press" />
  </properties>
  <image source="../sprites/props/mint_press.png" width="24" height="30" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/mint_press_down" />
  </properties>
  <image source="../sprites/props/mint_press_down.png" width="24" height="30" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/mint_bell" />
  </properties>
  <image source="../sprites/props/mint_bell.png" width="21" height="30" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/mint_bell_cut" />
  </properties>
  <image source="../sprites/props/mint_bell_cut.png" width="21" height="30" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/mint_anvil" />
  </properties>
  <image source="../sprites/props/mint_anvil.png" width="17" height="13" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/mint_bellows" />
  </properties>
  <image source="../sprites/props/mint_bellows.png" width="16" height="12" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/mint_vat" />
  </properties>
  <image source="../sprites/props/mint_vat.png" width="18" height="20" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/mint_coal" />
  </properties>
  <image source="../sprites/props/mint_coal.png" width="18" height="13" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/mint_pillar" />
  </properties>
  <image source="../sprites/props/mint_pillar.png" width="16" height="24" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/mint_cage" />
  </properties>
  <image source="../sprites/props/mint_cage.png" width="20" height="28" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/mint_bunk" />
  </properties>
  <image source="../sprites/props/mint_bunk.png" width="18" height="25" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/mint_coin_heap" />
  </properties>
  <image source="../sprites/props/mint_coin_heap.png" width="22" height="17" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/mint_throne" />
  </properties>
  <image source="../sprites/props/mint_throne.png" width="48" height="46" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/mint_scales" />
  </properties>
  <image source="../sprites/props/mint_scales.png" width="20" height="25" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/mint_ledgers" />
  </properties>
  <image source="../sprites/props/mint_ledgers.png" width="20" height="25" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/mint_vault_door" />
  </properties>
  <image source="../sprites/props/mint_vault_door.png" width="26" height="30" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/mint_vault_door" />
  </properties>
  <image source="../sprites/props/mint_vault_door_side.png" width="20" height="44" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/mint_fungus" />
  </properties>
  <image source="../sprites/props/mint_fungus.png" width="15" height="11" />
 </tile>
</tileset>
