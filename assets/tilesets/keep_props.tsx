<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep_props" tilewidth="48" tileheight="46" tilecount="21" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/keep_roster" />
  </properties>
  <image source="../sprites/props/keep_roster.png" width="24" height="28" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/keep_staple" />
  </properties>
  <image source="../sprites/props/keep_staple.png" width="14" height="8" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/keep_grating" />
  </properties>
  <image source="../sprites/props/keep_grating.png" width="18" height="16" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/keep_airer" />
  </properties>
  <image source="../sprites/props/keep_airer.png" width="46" height="26" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/keep_larder" />
  </properties>
  <image source="../sprites/props/keep_larder.png" width="18" height="30" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/keep_glint" />
  </properties>
  <image source="../sprites/props/keep_glint.png" width="16" height="16" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/keep_copper" />
  </properties>
  <image source="../sprites/props/keep_copper.png" width="22" height="30" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/keep_furnace" />
  </properties>
  <image source="../sprites/props/keep_furnace.png" width="46" height="31" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/keep_high_table" />
  </properties>
  <image source="../sprites/props/keep_high_table.png" width="48" height="24" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/keep_lute" />
  </properties>
  <image source="../sprites/props/keep_lute.png" width="14" height="9" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/keep_desk" />
  </properties>
  <image source="../sprites/props/keep_desk.png" width="46" height="24" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/keep_ledgers" />
  </properties>
  <image source="../sprites/props/keep_ledgers.png" width="46" height="24" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/keep_mantel" />
  </properties>
  <image source="../sprites/props/keep_mantel.png" width="46" height="31" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/keep_key_board" />
  </properties>
  <image source="../sprites/props/keep_key_board.png" width="16" height="25" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/keep_key_board_bare" />
  </properties>
  <image source="../sprites/props/keep_key_board_bare.png" width="16" height="25" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/keep_bell_stand" />
  </properties>
  <image source="../sprites/props/keep_bell_stand.png" width="16" height="27" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/keep_bell_stand_bare" />
  </properties>
  <image source="../sprites/props/keep_bell_stand_bare.png" width="16" height="27" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/keep_sigil" />
  </properties>
  <image source="../sprites/props/keep_sigil.png" width="16" height="16" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/keep_state_bed" />
  </properties>
  <image source="../sprites/props/keep_state_bed.png" width="46" height="46" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/keep_lectern" />
  </properties>
  <image source="../sprites/props/keep_lectern.png" width="16" height="24" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/keep_altar" />
  </properties>
  <image source="../sprites/props/keep_altar.png" width="46" height="28" />
 </tile>
</tileset>
