<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="river" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="river.png" width="256" height="80" />
 <tile id="0">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="water 0" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
  <animation>
   <frame tileid="0" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="12" duration="90" />
   <frame tileid="3" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="11" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="2" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="13" duration="90" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="0" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="12" duration="90" />
   <frame tileid="3" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="11" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="2" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="14" duration="90" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="0" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="12" duration="90" />
   <frame tileid="3" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="11" duration="90" />
   <frame tileid="15" duration="90" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="11" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="2" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="0" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="12" duration="90" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="16" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="28" duration="90" />
   <frame tileid="19" duration="90" />
   <frame tileid="23" duration="90" />
   <frame tileid="27" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="18" duration="90" />
   <frame tileid="22" duration="90" />
   <frame tileid="26" duration="90" />
   <frame tileid="30" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="25" duration="90" />
   <frame tileid="29" duration="90" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="17" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="25" duration="90" />
   <frame tileid="29" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="28" duration="90" />
   <frame tileid="19" duration="90" />
   <frame tileid="23" duration="90" />
   <frame tileid="27" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="18" duration="90" />
   <frame tileid="22" duration="90" />
   <frame tileid="26" duration="90" />
   <frame tileid="30" duration="90" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="18" duration="90" />
   <frame tileid="22" duration="90" />
   <frame tileid="26" duration="90" />
   <frame tileid="30" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="25" duration="90" />
   <frame tileid="29" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="28" duration="90" />
   <frame tileid="19" duration="90" />
   <frame tileid="23" duration="90" />
   <frame tileid="27" duration="90" />
   <frame tileid="31" duration="90" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="19" duration="90" />
   <frame tileid="23" duration="90" />
   <frame tileid="27" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="18" duration="90" />
   <frame tileid="22" duration="90" />
   <frame tileid="26" duration="90" />
   <frame tileid="30" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="25" duration="90" />
   <frame tileid="29" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="28" duration="90" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="32" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="45" duration="90" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="33" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="46" duration="90" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="34" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="47" duration="90" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="35" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="44" duration="90" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="48" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="61" duration="90" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="49" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="62" duration="90" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="50" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="63" duration="90" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="51" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="60" duration="90" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="north bank" />
   <property name="wide" type="int" value="4" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="north bank end" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="south bank" />
   <property name="wide" type="int" value="4" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="south bank end" />
  </properties>
 </tile>
</tileset>
