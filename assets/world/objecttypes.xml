<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="angler" color="#ff4040">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="arch" color="#78a078"/>
 <objecttype name="baker" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="barrels" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="bat" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="beggar" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="bench" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="bones" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="boon_edge" color="#ffd23c"/>
 <objecttype name="boon_frost" color="#ffd23c"/>
 <objecttype name="boon_greed" color="#ffd23c"/>
 <objecttype name="boon_heart" color="#ffd23c"/>
 <objecttype name="boon_hide" color="#ffd23c"/>
 <objecttype name="boon_leech" color="#ffd23c"/>
 <objecttype name="boon_spring" color="#ffd23c"/>
 <objecttype name="borer" color="#ff4040">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="boulder" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="brazier" color="#50f0a0">
  <property name="seconds" type="float" default="3"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="bright_gate" color="#3cc8ff"/>
 <objecttype name="bunker" color="#c89050"/>
 <objecttype name="bunting" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="burr" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="bush" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="candles" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="cart" color="#c89050"/>
 <objecttype name="cat" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="chain" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="chest" color="#ffd23c"/>
 <objecttype name="child" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="chime" color="#50f0a0">
  <property name="seconds" type="float" default="3"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="cinder_soul" color="#ffd23c"/>
 <objecttype name="cloud" color="#3cc8ff">
  <property name="seconds" type="float" default="3"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="cog" color="#ff4040">
  <property name="inverted" type="bool" default="false"/>
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="coral" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="cottage" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="crab" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="crate" color="#c89050"/>
 <objecttype name="crow" color="#ff4040">
  <property name="inverted" type="bool" default="false"/>
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="crystals" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="dead_tree" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="dim_gate" color="#3cc8ff"/>
 <objecttype name="door" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="latches" type="bool" default="false"/>
  <property name="signal" type="string" default=""/>
  <property name="slides" type="string" propertytype="Direction" default="up"/>
 </objecttype>
 <objecttype name="door_quill" color="#ff60f0"/>
 <objecttype name="dream_ledge" color="#3cc8ff"/>
 <objecttype name="dreamcap" color="#3cc8ff"/>
 <objecttype name="drill_bracers" color="#ff60f0"/>
 <objecttype name="echo_ears" color="#ff60f0"/>
 <objecttype name="echo_ledge" color="#3cc8ff">
  <property name="seconds" type="float" default="3"/>
 </objecttype>
 <objecttype name="eclipse" color="#ff4040">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="elder" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="ember_ink" color="#ff60f0"/>
 <objecttype name="entrance" color="#ffffff">
  <property name="link" type="string" default=""/>
 </objecttype>
 <objecttype name="eye" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="fence" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="fisher" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="flag" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="flowers" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="frost_ink" color="#ff60f0"/>
 <objecttype name="fuse" color="#c89050"/>
 <objecttype name="gate" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="latches" type="bool" default="false"/>
  <property name="signal" type="string" default=""/>
  <property name="slides" type="string" propertytype="Direction" default="up"/>
 </objecttype>
 <objecttype name="gear" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="glowbug" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="great_chest" color="#ffd23c"/>
 <objecttype name="grocer" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="guildhall" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="gust" color="#ff60f0"/>
 <objecttype name="heavy_plate" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="hen" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="hoard" color="#ffd23c"/>
 <objecttype name="hollow_gate" color="#3cc8ff"/>
 <objecttype name="ink_sword" color="#ff60f0"/>
 <objecttype name="jelly" color="#ff4040">
  <property name="inverted" type="bool" default="false"/>
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="keg" color="#c89050"/>
 <objecttype name="kelp" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="kitten" color="#ffd23c"/>
 <objecttype name="ladder" color="#3cc8ff"/>
 <objecttype name="lamp" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="lamplighter" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="lamppost" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="lantern" color="#ffd23c"/>
 <objecttype name="last_star" color="#ffd23c"/>
 <objecttype name="lever" color="#50f0a0">
  <property name="seconds" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="line" color="#a0a0c8">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="speaker" type="string" propertytype="Hero" default="pip"/>
  <property name="text" type="string" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="lock" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="lodestone" color="#ff60f0"/>
 <objecttype name="lost_page" color="#ffd23c"/>
 <objecttype name="magpie" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="masons_pick" color="#ff60f0"/>
 <objecttype name="miner" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="mirror" color="#50f0a0">
  <property name="fixed" type="bool" default="false"/>
  <property name="seconds" type="float" default="3"/>
  <property name="towards" type="string" propertytype="Direction" default="up"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="mole" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="moth" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="mushrooms" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="noticeboard" color="#3cc8ff"/>
 <objecttype name="ore" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="orrery" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="owl" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="pedlar" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="pillar" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="pine" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="pinwheel" color="#50f0a0">
  <property name="seconds" type="float" default="5"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="platform" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="seconds" type="float" default="3"/>
  <property name="signal" type="string" default=""/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="prop" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="raft" color="#c89050"/>
 <objecttype name="rails" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="raincloud" color="#3cc8ff">
  <property name="seconds" type="float" default="3"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="ram" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="records_board" color="#3cc8ff"/>
 <objecttype name="roost" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="roots" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="seal" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="seed_stone" color="#3cc8ff"/>
 <objecttype name="shade_lantern" color="#ff60f0"/>
 <objecttype name="shop" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="signpost" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="slagback" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="snapper" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="snowcloud" color="#3cc8ff">
  <property name="seconds" type="float" default="3"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="spectacles" color="#ffd23c"/>
 <objecttype name="stairs" color="#3cc8ff"/>
 <objecttype name="stall" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="star" color="#ffd23c"/>
 <objecttype name="star_shard" color="#ffd23c"/>
 <objecttype name="starchart" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="stargazer" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="statue" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="strongbox" color="#ffd23c"/>
 <objecttype name="sun_lamp" color="#50f0a0">
  <property name="all" type="bool" default="false"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="seconds" type="float" default="3"/>
  <property name="signal" type="string" default=""/>
  <property name="towards" type="string" propertytype="Direction" default="up"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
 </objecttype>
 <objecttype name="sunflower" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="telescope" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="tide_sash" color="#ff60f0"/>
 <objecttype name="tombstone" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="tree" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="washing" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="watchman" color="#ffa0c8">
  <property name="after" type="string" propertytype="Chapter" default=""/>
  <property name="hours" type="string" propertytype="Hours" default="always"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="until" type="string" propertytype="Chapter" default=""/>
 </objecttype>
 <objecttype name="waterfall" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="well" color="#78a078">
  <property name="after" type="string" propertytype="Milestone" default=""/>
  <property name="until" type="string" propertytype="Milestone" default=""/>
 </objecttype>
 <objecttype name="wind" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="seconds" type="float" default="3"/>
  <property name="signal" type="string" default=""/>
  <property name="strength" type="float" default="0"/>
  <property name="towards" type="string" propertytype="Direction" default="up"/>
 </objecttype>
 <objecttype name="wisp" color="#ffd23c"/>
 <objecttype name="wraith" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
</objecttypes>
