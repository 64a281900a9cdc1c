<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="garden_ponds" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <image source="garden_ponds.png" width="256" height="416" />
 <tile id="0">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="320" />
   <frame tileid="1" duration="320" />
   <frame tileid="2" duration="320" />
   <frame tileid="3" duration="320" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="320" />
   <frame tileid="5" duration="320" />
   <frame tileid="6" duration="320" />
   <frame tileid="7" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="8" duration="320" />
   <frame tileid="9" duration="320" />
   <frame tileid="10" duration="320" />
   <frame tileid="11" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="12" duration="320" />
   <frame tileid="13" duration="320" />
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
  </animation>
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
   <frame tileid="16" duration="320" />
   <frame tileid="17" duration="320" />
   <frame tileid="18" duration="320" />
   <frame tileid="19" duration="320" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="20" duration="320" />
   <frame tileid="21" duration="320" />
   <frame tileid="22" duration="320" />
   <frame tileid="23" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="24" duration="320" />
   <frame tileid="25" duration="320" />
   <frame tileid="26" duration="320" />
   <frame tileid="27" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="28" duration="320" />
   <frame tileid="29" duration="320" />
   <frame tileid="30" duration="320" />
   <frame tileid="31" duration="320" />
  </animation>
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
   <frame tileid="32" duration="320" />
   <frame tileid="33" duration="320" />
   <frame tileid="34" duration="320" />
   <frame tileid="35" duration="320" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="36" duration="320" />
   <frame tileid="37" duration="320" />
   <frame tileid="38" duration="320" />
   <frame tileid="39" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="40" duration="320" />
   <frame tileid="41" duration="320" />
   <frame tileid="42" duration="320" />
   <frame tileid="43" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="44" duration="320" />
   <frame tileid="45" duration="320" />
   <frame tileid="46" duration="320" />
   <frame tileid="47" duration="320" />
  </animation>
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
   <frame tileid="48" duration="320" />
   <frame tileid="49" duration="320" />
   <frame tileid="50" duration="320" />
   <frame tileid="51" duration="320" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="52" duration="320" />
   <frame tileid="53" duration="320" />
   <frame tileid="54" duration="320" />
   <frame tileid="55" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="56" duration="320" />
   <frame tileid="57" duration="320" />
   <frame tileid="58" duration="320" />
   <frame tileid="59" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="60" duration="320" />
   <frame tileid="61" duration="320" />
   <frame tileid="62" duration="320" />
   <frame tileid="63" duration="320" />
  </animation>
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
  </properties>
  <animation>
   <frame tileid="64" duration="320" />
   <frame tileid="65" duration="320" />
   <frame tileid="66" duration="320" />
   <frame tileid="67" duration="320" />
  </animation>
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
  </properties>
  <animation>
   <frame tileid="68" duration="320" />
   <frame tileid="69" duration="320" />
   <frame tileid="70" duration="320" />
   <frame tileid="71" duration="320" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="water" type="bool" value="true" />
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
  <animation>
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="75" duration="320" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="76" duration="320" />
   <frame tileid="77" duration="320" />
   <frame tileid="78" duration="320" />
   <frame tileid="79" duration="320" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="80" duration="320" />
   <frame tileid="81" duration="320" />
   <frame tileid="82" duration="320" />
   <frame tileid="83" duration="320" />
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="84" duration="320" />
   <frame tileid="85" duration="320" />
   <frame tileid="86" duration="320" />
   <frame tileid="87" duration="320" />
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="88" duration="320" />
   <frame tileid="89" duration="320" />
   <frame tileid="90" duration="320" />
   <frame tileid="91" duration="320" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="92" duration="320" />
   <frame tileid="93" duration="320" />
   <frame tileid="94" duration="320" />
   <frame tileid="95" duration="320" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="96" duration="320" />
   <frame tileid="97" duration="320" />
   <frame tileid="98" duration="320" />
   <frame tileid="99" duration="320" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="100" duration="320" />
   <frame tileid="101" duration="320" />
   <frame tileid="102" duration="320" />
   <frame tileid="103" duration="320" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="104" duration="320" />
   <frame tileid="105" duration="320" />
   <frame tileid="106" duration="320" />
   <frame tileid="107" duration="320" />
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="108" duration="320" />
   <frame tileid="109" duration="320" />
   <frame tileid="110" duration="320" />
   <frame tileid="111" duration="320" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="112" duration="320" />
   <frame tileid="113" duration="320" />
   <frame tileid="114" duration="320" />
   <frame tileid="115" duration="320" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="116" duration="320" />
   <frame tileid="117" duration="320" />
   <frame tileid="118" duration="320" />
   <frame tileid="119" duration="320" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="120" duration="320" />
   <frame tileid="121" duration="320" />
   <frame tileid="122" duration="320" />
   <frame tileid="123" duration="320" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="124" duration="320" />
   <frame tileid="125" duration="320" />
   <frame tileid="126" duration="320" />
   <frame tileid="127" duration="320" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="128" duration="320" />
   <frame tileid="129" duration="320" />
   <frame tileid="130" duration="320" />
   <frame tileid="131" duration="320" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="132" duration="320" />
   <frame tileid="133" duration="320" />
   <frame tileid="134" duration="320" />
   <frame tileid="135" duration="320" />
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="136" duration="320" />
   <frame tileid="137" duration="320" />
   <frame tileid="138" duration="320" />
   <frame tileid="139" duration="320" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="140" duration="320" />
   <frame tileid="141" duration="320" />
   <frame tileid="142" duration="320" />
   <frame tileid="143" duration="320" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="144" duration="320" />
   <frame tileid="145" duration="320" />
   <frame tileid="146" duration="320" />
   <frame tileid="147" duration="320" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="148" duration="320" />
   <frame tileid="149" duration="320" />
   <frame tileid="150" duration="320" />
   <frame tileid="151" duration="320" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="152" duration="320" />
   <frame tileid="153" duration="320" />
   <frame tileid="154" duration="320" />
   <frame tileid="155" duration="320" />
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="156" duration="320" />
   <frame tileid="157" duration="320" />
   <frame tileid="158" duration="320" />
   <frame tileid="159" duration="320" />
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="160" duration="320" />
   <frame tileid="161" duration="320" />
   <frame tileid="162" duration="320" />
   <frame tileid="163" duration="320" />
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="164" duration="320" />
   <frame tileid="165" duration="320" />
   <frame tileid="166" duration="320" />
   <frame tileid="167" duration="320" />
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="168" duration="320" />
   <frame tileid="169" duration="320" />
   <frame tileid="170" duration="320" />
   <frame tileid="171" duration="320" />
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="172" duration="320" />
   <frame tileid="173" duration="320" />
   <frame tileid="174" duration="320" />
   <frame tileid="175" duration="320" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="176" duration="320" />
   <frame tileid="177" duration="320" />
   <frame tileid="178" duration="320" />
   <frame tileid="179" duration="320" />
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="180" duration="320" />
   <frame tileid="181" duration="320" />
   <frame tileid="182" duration="320" />
   <frame tileid="183" duration="320" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="184" duration="320" />
   <frame tileid="185" duration="320" />
   <frame tileid="186" duration="320" />
   <frame tileid="187" duration="320" />
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="188" duration="320" />
   <frame tileid="189" duration="320" />
   <frame tileid="190" duration="320" />
   <frame tileid="191" duration="320" />
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="192" duration="320" />
   <frame tileid="193" duration="320" />
   <frame tileid="194" duration="320" />
   <frame tileid="195" duration="320" />
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="196" duration="320" />
   <frame tileid="197" duration="320" />
   <frame tileid="198" duration="320" />
   <frame tileid="199" duration="320" />
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="200" duration="320" />
   <frame tileid="201" duration="320" />
   <frame tileid="202" duration="320" />
   <frame tileid="203" duration="320" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="Tank alone" />
  </properties>
  <animation>
   <frame tileid="204" duration="320" />
   <frame tileid="205" duration="320" />
   <frame tileid="206" duration="320" />
   <frame tileid="207" duration="320" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="208" duration="320" />
   <frame tileid="209" duration="320" />
   <frame tileid="210" duration="320" />
   <frame tileid="211" duration="320" />
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="212" duration="320" />
   <frame tileid="213" duration="320" />
   <frame tileid="214" duration="320" />
   <frame tileid="215" duration="320" />
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="216" duration="320" />
   <frame tileid="217" duration="320" />
   <frame tileid="218" duration="320" />
   <frame tileid="219" duration="320" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="220" duration="320" />
   <frame tileid="221" duration="320" />
   <frame tileid="222" duration="320" />
   <frame tileid="223" duration="320" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="224" duration="320" />
   <frame tileid="225" duration="320" />
   <frame tileid="226" duration="320" />
   <frame tileid="227" duration="320" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="228" duration="320" />
   <frame tileid="229" duration="320" />
   <frame tileid="230" duration="320" />
   <frame tileid="231" duration="320" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="232" duration="320" />
   <frame tileid="233" duration="320" />
   <frame tileid="234" duration="320" />
   <frame tileid="235" duration="320" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="236" duration="320" />
   <frame tileid="237" duration="320" />
   <frame tileid="238" duration="320" />
   <frame tileid="239" duration="320" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="240" duration="320" />
   <frame tileid="241" duration="320" />
   <frame tileid="242" duration="320" />
   <frame tileid="243" duration="320" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="244" duration="320" />
   <frame tileid="245" duration="320" />
   <frame tileid="246" duration="320" />
   <frame tileid="247" duration="320" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="248" duration="320" />
   <frame tileid="249" duration="320" />
   <frame tileid="250" duration="320" />
   <frame tileid="251" duration="320" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="252" duration="320" />
   <frame tileid="253" duration="320" />
   <frame tileid="254" duration="320" />
   <frame tileid="255" duration="320" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="256" duration="320" />
   <frame tileid="257" duration="320" />
   <frame tileid="258" duration="320" />
   <frame tileid="259" duration="320" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="260" duration="320" />
   <frame tileid="261" duration="320" />
   <frame tileid="262" duration="320" />
   <frame tileid="263" duration="320" />
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="264" duration="320" />
   <frame tileid="265" duration="320" />
   <frame tileid="266" duration="320" />
   <frame tileid="267" duration="320" />
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="268" duration="320" />
   <frame tileid="269" duration="320" />
   <frame tileid="270" duration="320" />
   <frame tileid="271" duration="320" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="272" duration="320" />
   <frame tileid="273" duration="320" />
   <frame tileid="274" duration="320" />
   <frame tileid="275" duration="320" />
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="276" duration="320" />
   <frame tileid="277" duration="320" />
   <frame tileid="278" duration="320" />
   <frame tileid="279" duration="320" />
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="280" duration="320" />
   <frame tileid="281" duration="320" />
   <frame tileid="282" duration="320" />
   <frame tileid="283" duration="320" />
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="284" duration="320" />
   <frame tileid="285" duration="320" />
   <frame tileid="286" duration="320" />
   <frame tileid="287" duration="320" />
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="288" duration="320" />
   <frame tileid="289" duration="320" />
   <frame tileid="290" duration="320" />
   <frame tileid="291" duration="320" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="292" duration="320" />
   <frame tileid="293" duration="320" />
   <frame tileid="294" duration="320" />
   <frame tileid="295" duration="320" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="296" duration="320" />
   <frame tileid="297" duration="320" />
   <frame tileid="298" duration="320" />
   <frame tileid="299" duration="320" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="300" duration="320" />
   <frame tileid="301" duration="320" />
   <frame tileid="302" duration="320" />
   <frame tileid="303" duration="320" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="304" duration="320" />
   <frame tileid="305" duration="320" />
   <frame tileid="306" duration="320" />
   <frame tileid="307" duration="320" />
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="308" duration="320" />
   <frame tileid="309" duration="320" />
   <frame tileid="310" duration="320" />
   <frame tileid="311" duration="320" />
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="312" duration="320" />
   <frame tileid="313" duration="320" />
   <frame tileid="314" duration="320" />
   <frame tileid="315" duration="320" />
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="316" duration="320" />
   <frame tileid="317" duration="320" />
   <frame tileid="318" duration="320" />
   <frame tileid="319" duration="320" />
  </animation>
 </tile>
 <tile id="317">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="320" duration="320" />
   <frame tileid="321" duration="320" />
   <frame tileid="322" duration="320" />
   <frame tileid="323" duration="320" />
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="324" duration="320" />
   <frame tileid="325" duration="320" />
   <frame tileid="326" duration="320" />
   <frame tileid="327" duration="320" />
  </animation>
 </tile>
 <tile id="325">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="328" duration="320" />
   <frame tileid="329" duration="320" />
   <frame tileid="330" duration="320" />
   <frame tileid="331" duration="320" />
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="332" duration="320" />
   <frame tileid="333" duration="320" />
   <frame tileid="334" duration="320" />
   <frame tileid="335" duration="320" />
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="336" duration="320" />
   <frame tileid="337" duration="320" />
   <frame tileid="338" duration="320" />
   <frame tileid="339" duration="320" />
  </animation>
 </tile>
 <tile id="337">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="340" duration="320" />
   <frame tileid="341" duration="320" />
   <frame tileid="342" duration="320" />
   <frame tileid="343" duration="320" />
  </animation>
 </tile>
 <tile id="341">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="344" duration="320" />
   <frame tileid="345" duration="320" />
   <frame tileid="346" duration="320" />
   <frame tileid="347" duration="320" />
  </animation>
 </tile>
 <tile id="345">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="348" duration="320" />
   <frame tileid="349" duration="320" />
   <frame tileid="350" duration="320" />
   <frame tileid="351" duration="320" />
  </animation>
 </tile>
 <tile id="349">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="352" duration="320" />
   <frame tileid="353" duration="320" />
   <frame tileid="354" duration="320" />
   <frame tileid="355" duration="320" />
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="356" duration="320" />
   <frame tileid="357" duration="320" />
   <frame tileid="358" duration="320" />
   <frame tileid="359" duration="320" />
  </animation>
 </tile>
 <tile id="357">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="360" duration="320" />
   <frame tileid="361" duration="320" />
   <frame tileid="362" duration="320" />
   <frame tileid="363" duration="320" />
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="364" duration="320" />
   <frame tileid="365" duration="320" />
   <frame tileid="366" duration="320" />
   <frame tileid="367" duration="320" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="368" duration="320" />
   <frame tileid="369" duration="320" />
   <frame tileid="370" duration="320" />
   <frame tileid="371" duration="320" />
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="372" duration="320" />
   <frame tileid="373" duration="320" />
   <frame tileid="374" duration="320" />
   <frame tileid="375" duration="320" />
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="376" duration="320" />
   <frame tileid="377" duration="320" />
   <frame tileid="378" duration="320" />
   <frame tileid="379" duration="320" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="380" duration="320" />
   <frame tileid="381" duration="320" />
   <frame tileid="382" duration="320" />
   <frame tileid="383" duration="320" />
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="384" duration="320" />
   <frame tileid="385" duration="320" />
   <frame tileid="386" duration="320" />
   <frame tileid="387" duration="320" />
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="388" duration="320" />
   <frame tileid="389" duration="320" />
   <frame tileid="390" duration="320" />
   <frame tileid="391" duration="320" />
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="392" duration="320" />
   <frame tileid="393" duration="320" />
   <frame tileid="394" duration="320" />
   <frame tileid="395" duration="320" />
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="396" duration="320" />
   <frame tileid="397" duration="320" />
   <frame tileid="398" duration="320" />
   <frame tileid="399" duration="320" />
  </animation>
 </tile>
 <tile id="397">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="400" duration="320" />
   <frame tileid="401" duration="320" />
   <frame tileid="402" duration="320" />
   <frame tileid="403" duration="320" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="404" duration="320" />
   <frame tileid="405" duration="320" />
   <frame tileid="406" duration="320" />
   <frame tileid="407" duration="320" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="408" duration="320" />
   <frame tileid="409" duration="320" />
   <frame tileid="410" duration="320" />
   <frame tileid="411" duration="320" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="Pond alone" />
  </properties>
  <animation>
   <frame tileid="412" duration="320" />
   <frame tileid="413" duration="320" />
   <frame tileid="414" duration="320" />
   <frame tileid="415" duration="320" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Tank" type="mixed" tile="0">
   <wangcolor name="Tank" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="16" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="20" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="24" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="28" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="32" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="64" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="80" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="84" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="88" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="92" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="96" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="104" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="108" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="112" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="116" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="120" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="124" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="128" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="132" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="136" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="140" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="144" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="148" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="152" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="156" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="160" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="164" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="168" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="172" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="184" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="188" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="192" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="200" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Pond" type="mixed" tile="208">
   <wangcolor name="Pond" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="212" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="224" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="228" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="232" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="236" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="240" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="244" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="248" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="256" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="260" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="264" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="268" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="272" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="276" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="280" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="288" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="292" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="296" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="300" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="304" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="308" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="312" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="316" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="320" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="324" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="328" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="332" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="336" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="340" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="344" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="348" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="352" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="356" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="360" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="364" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="368" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="372" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="380" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="384" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="388" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="392" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="396" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="400" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="404" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="408" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
