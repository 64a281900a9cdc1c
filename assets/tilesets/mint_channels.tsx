<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_channels" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="mint_channels.png" width="256" height="240" />
 <tile id="0">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="260" />
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="260" />
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="260" />
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="260" />
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
   <frame tileid="78" duration="260" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="260" />
   <frame tileid="80" duration="260" />
   <frame tileid="81" duration="260" />
   <frame tileid="82" duration="260" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="260" />
   <frame tileid="84" duration="260" />
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
   <frame tileid="90" duration="260" />
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
   <frame tileid="94" duration="260" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
   <frame tileid="98" duration="260" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
   <frame tileid="101" duration="260" />
   <frame tileid="102" duration="260" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="260" />
   <frame tileid="104" duration="260" />
   <frame tileid="105" duration="260" />
   <frame tileid="106" duration="260" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
   <frame tileid="109" duration="260" />
   <frame tileid="110" duration="260" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
   <frame tileid="113" duration="260" />
   <frame tileid="114" duration="260" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
   <frame tileid="117" duration="260" />
   <frame tileid="118" duration="260" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="260" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="260" />
   <frame tileid="124" duration="260" />
   <frame tileid="125" duration="260" />
   <frame tileid="126" duration="260" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="260" />
   <frame tileid="128" duration="260" />
   <frame tileid="129" duration="260" />
   <frame tileid="130" duration="260" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
   <frame tileid="133" duration="260" />
   <frame tileid="134" duration="260" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
   <frame tileid="137" duration="260" />
   <frame tileid="138" duration="260" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
   <frame tileid="141" duration="260" />
   <frame tileid="142" duration="260" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="260" />
   <frame tileid="144" duration="260" />
   <frame tileid="145" duration="260" />
   <frame tileid="146" duration="260" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="260" />
   <frame tileid="148" duration="260" />
   <frame tileid="149" duration="260" />
   <frame tileid="150" duration="260" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="260" />
   <frame tileid="152" duration="260" />
   <frame tileid="153" duration="260" />
   <frame tileid="154" duration="260" />
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
   <frame tileid="158" duration="260" />
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="260" />
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
   <frame tileid="162" duration="260" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
   <frame tileid="166" duration="260" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="260" />
   <frame tileid="168" duration="260" />
   <frame tileid="169" duration="260" />
   <frame tileid="170" duration="260" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="260" />
   <frame tileid="172" duration="260" />
   <frame tileid="173" duration="260" />
   <frame tileid="174" duration="260" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="260" />
   <frame tileid="176" duration="260" />
   <frame tileid="177" duration="260" />
   <frame tileid="178" duration="260" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="260" />
   <frame tileid="180" duration="260" />
   <frame tileid="181" duration="260" />
   <frame tileid="182" duration="260" />
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="260" />
   <frame tileid="184" duration="260" />
   <frame tileid="185" duration="260" />
   <frame tileid="186" duration="260" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="260" />
   <frame tileid="188" duration="260" />
   <frame tileid="189" duration="260" />
   <frame tileid="190" duration="260" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="260" />
   <frame tileid="192" duration="260" />
   <frame tileid="193" duration="260" />
   <frame tileid="194" duration="260" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="260" />
   <frame tileid="196" duration="260" />
   <frame tileid="197" duration="260" />
   <frame tileid="198" duration="260" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="260" />
   <frame tileid="200" duration="260" />
   <frame tileid="201" duration="260" />
   <frame tileid="202" duration="260" />
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="260" />
   <frame tileid="204" duration="260" />
   <frame tileid="205" duration="260" />
   <frame tileid="206" duration="260" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="260" />
   <frame tileid="208" duration="260" />
   <frame tileid="209" duration="260" />
   <frame tileid="210" duration="260" />
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="260" />
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
   <frame tileid="214" duration="260" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="260" />
   <frame tileid="216" duration="260" />
   <frame tileid="217" duration="260" />
   <frame tileid="218" duration="260" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="260" />
   <frame tileid="220" duration="260" />
   <frame tileid="221" duration="260" />
   <frame tileid="222" duration="260" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="260" />
   <frame tileid="224" duration="260" />
   <frame tileid="225" duration="260" />
   <frame tileid="226" duration="260" />
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="260" />
   <frame tileid="228" duration="260" />
   <frame tileid="229" duration="260" />
   <frame tileid="230" duration="260" />
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="260" />
   <frame tileid="232" duration="260" />
   <frame tileid="233" duration="260" />
   <frame tileid="234" duration="260" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Shaft" type="mixed" tile="0">
   <wangcolor name="Shaft" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="5" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="6" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="16" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="17" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="38" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Molten gold" type="mixed" tile="47">
   <wangcolor name="Molten gold" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="67" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="71" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="75" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="79" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="91" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="95" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="99" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="107" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="111" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="159" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="171" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="175" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="187" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="191" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="195" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="199" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="203" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="215" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="223" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
