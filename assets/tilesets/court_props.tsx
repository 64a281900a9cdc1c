<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="court_props" tilewidth="22" tileheight="22" tilecount="34" columns="0">
 <tile id="0">
  <properties>
   <property name="sprite" value="props/court_girandole" />
  </properties>
  <image source="../sprites/props/court_girandole.png" width="13" height="18" />
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="props/court_chandelier" />
  </properties>
  <image source="../sprites/props/court_chandelier.png" width="19" height="22" />
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="props/court_glasses" />
  </properties>
  <image source="../sprites/props/court_glasses.png" width="17" height="14" />
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="props/court_pier_glass" />
  </properties>
  <image source="../sprites/props/court_pier_glass.png" width="14" height="16" />
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="props/court_pier_glass_broken" />
  </properties>
  <image source="../sprites/props/court_pier_glass_broken.png" width="14" height="15" />
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="props/court_punch" />
  </properties>
  <image source="../sprites/props/court_punch.png" width="15" height="13" />
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="props/court_settee" />
  </properties>
  <image source="../sprites/props/court_settee.png" width="22" height="12" />
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="props/court_spinet" />
  </properties>
  <image source="../sprites/props/court_spinet.png" width="17" height="14" />
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="props/court_urn" />
  </properties>
  <image source="../sprites/props/court_urn.png" width="14" height="15" />
 </tile>
 <tile id="9">
  <properties>
   <property name="sprite" value="props/court_orange_tree" />
  </properties>
  <image source="../sprites/props/court_orange_tree.png" width="15" height="17" />
 </tile>
 <tile id="10">
  <properties>
   <property name="sprite" value="props/court_column" />
  </properties>
  <image source="../sprites/props/court_column.png" width="13" height="19" />
 </tile>
 <tile id="11">
  <properties>
   <property name="sprite" value="props/court_statue" />
  </properties>
  <image source="../sprites/props/court_statue.png" width="15" height="20" />
 </tile>
 <tile id="12">
  <properties>
   <property name="sprite" value="props/court_spring" />
  </properties>
  <image source="../sprites/props/court_spring.png" width="15" height="9" />
 </tile>
 <tile id="13">
  <properties>
   <property name="sprite" value="props/court_hatch" />
  </properties>
  <image source="../sprites/props/court_hatch.png" width="15" height="10" />
 </tile>
 <tile id="14">
  <properties>
   <property name="sprite" value="props/court_musical_box" />
  </properties>
  <image source="../sprites/props/court_musical_box.png" width="15" height="14" />
 </tile>
 <tile id="15">
  <properties>
   <property name="sprite" value="props/court_swan" />
  </properties>
  <image source="../sprites/props/court_swan.png" width="18" height="13" />
 </tile>
 <tile id="16">
  <properties>
   <property name="sprite" value="props/court_player" />
  </properties>
  <image source="../sprites/props/court_player.png" width="17" height="17" />
 </tile>
 <tile id="17">
  <properties>
   <property name="sprite" value="props/court_player_stopped" />
  </properties>
  <image source="../sprites/props/court_player_stopped.png" width="17" height="14" />
 </tile>
 <tile id="18">
  <properties>
   <property name="sprite" value="props/court_easel" />
  </properties>
  <image source="../sprites/props/court_easel.png" width="14" height="15" />
 </tile>
 <tile id="19">
  <properties>
   <property name="sprite" value="props/court_easel_done" />
  </properties>
  <image source="../sprites/props/court_easel_done.png" width="14" height="15" />
 </tile>
 <tile id="20">
  <properties>
   <property name="sprite" value="props/court_card_table" />
  </properties>
  <image source="../sprites/props/court_card_table.png" width="17" height="13" />
 </tile>
 <tile id="21">
  <properties>
   <property name="sprite" value="props/court_tiara" />
  </properties>
  <image source="../sprites/props/court_tiara.png" width="13" height="13" />
 </tile>
 <tile id="22">
  <properties>
   <property name="sprite" value="props/court_favours" />
  </properties>
  <image source="../sprites/props/court_favours.png" width="17" height="11" />
 </tile>
 <tile id="23">
  <properties>
   <property name="sprite" value="props/court_supper" />
  </properties>
  <image source="../sprites/props/court_supper.png" width="21" height="12" />
 </tile>
 <tile id="24">
  <properties>
   <property name="sprite" value="props/court_coachmans_glass" />
  </properties>
  <image source="../sprites/props/court_coachmans_glass.png" width="15" height="18" />
 </tile>
 <tile id="25">
  <properties>
   <property name="sprite" value="props/court_notice" />
  </properties>
  <image source="../sprites/props/court_notice.png" width="13" height="14" />
 </tile>
 <tile id="26">
  <properties>
   <property name="sprite" value="props/court_oil_urn" />
  </properties>
  <image source="../sprites/props/court_oil_urn.png" width="13" height="13" />
 </tile>
 <tile id="27">
  <properties>
   <property name="sprite" value="props/court_bust_duchess" />
  </properties>
  <image source="../sprites/props/court_bust_duchess.png" width="13" height="17" />
 </tile>
 <tile id="28">
  <properties>
   <property name="sprite" value="props/court_bust_bishop" />
  </properties>
  <image source="../sprites/props/court_bust_bishop.png" width="13" height="17" />
 </tile>
 <tile id="29">
  <properties>
   <property name="sprite" value="props/court_bust_admiral" />
  </properties>
  <image source="../sprites/props/court_bust_admiral.png" width="13" height="17" />
 </tile>
 <tile id="30">
  <properties>
   <property name="sprite" value="props/court_bust_poet" />
  </properties>
  <image source="../sprites/props/court_bust_poet.png" width="13" height="17" />
 </tile>
 <tile id="31">
  <properties>
   <property name="sprite" value="props/court_stand_fox" />
  </properties>
  <image source="../sprites/props/court_stand_fox.png" width="13" height="17" />
 </tile>
 <tile id="32">
  <properties>
   <property name="sprite" value="props/court_stand_lion" />
  </properties>
  <image source="../sprites/props/court_stand_lion.png" width="13" height="17" />
 </tile>
 <tile id="33">
  <properties>
   <property name="sprite" value="props/court_stand_moon" />
  </properties>
  <image source="../sprites/props/court_stand_moon.png" width="13" height="17" />
 </tile>
</tileset>
