<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="angler" color="#ff4040">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="arch" color="#78a078"/>
 <objecttype name="boulder" color="#78a078"/>
 <objecttype name="brazier" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="burr" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="bush" color="#78a078"/>
 <objecttype name="chest" color="#ffd23c"/>
 <objecttype name="coral" color="#78a078"/>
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
 <objecttype name="crystals" color="#78a078"/>
 <objecttype name="door" color="#3cc8ff">
  <property name="all" type="bool" default="false"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="latches" type="bool" default="false"/>
  <property name="signal" type="string" default=""/>
  <property name="slides" type="string" propertytype="Direction" default="up"/>
 </objecttype>
 <objecttype name="drill_bracers" color="#ff60f0"/>
 <objecttype name="entrance" color="#ffffff">
  <property name="link" type="string" default=""/>
 </objecttype>
 <objecttype name="eye" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="frost_ink" color="#ff60f0"/>
 <objecttype name="great_chest" color="#ffd23c"/>
 <objecttype name="gust" color="#ff60f0"/>
 <objecttype name="heavy_plate" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="hoard" color="#ffd23c"/>
 <objecttype name="ink_sword" color="#ff60f0"/>
 <objecttype name="jelly" color="#ff4040">
  <property name="inverted" type="bool" default="false"/>
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="kelp" color="#78a078"/>
 <objecttype name="lantern" color="#ffd23c"/>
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
 <objecttype name="moth" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="mushrooms" color="#78a078"/>
 <objecttype name="pillar" color="#78a078"/>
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
 <objecttype name="raft" color="#c89050"/>
 <objecttype name="ram" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="signpost" color="#78a078"/>
 <objecttype name="snapper" color="#ff4040">
  <property name="range" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="star" color="#ffd23c"/>
 <objecttype name="sunflower" color="#50f0a0">
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="tide_sash" color="#ff60f0"/>
 <objecttype name="tree" color="#78a078"/>
 <objecttype name="waterfall" color="#78a078"/>
</objecttypes>
