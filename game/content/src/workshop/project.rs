//! Tests that what Tiled offers is what the game reads. Tiled 1.9 and later take the classes from
//! the project, and 1.8 from `objecttypes.xml`.

use crate::files::BUILT_IN;
use crate::room::{RoomReader, TERRAINS};
use crate::{DecorKind, WorldFiles, properties, tables};
use roxmltree::{Document, Node};
use serde_json::Value;
use std::collections::BTreeMap;
use wishfall_sim::{Point, Relic};

/// Name, type, default, and the enum whose values it takes.
type Member = [String; 4];

fn text_of(file: &str) -> &'static str {
    BUILT_IN.get_file(file).unwrap().contents_utf8().unwrap()
}

fn project_types(kind: &str) -> BTreeMap<String, Value> {
    let project: Value = serde_json::from_str(text_of("wishfall.tiled-project")).unwrap();
    let types = project["propertyTypes"].as_array().unwrap().iter();
    types.filter(|it| it["type"] == kind).map(|it| (plain(&it["name"]), it.clone())).collect()
}

fn plain(value: &Value) -> String {
    if value.is_null() { String::new() } else { value.to_string().replace('"', "") }
}

fn classes() -> BTreeMap<String, Vec<Member>> {
    let member = |it: &Value| ["name", "type", "value", "propertyType"].map(|key| plain(&it[key]));
    let members = |class: Value| class["members"].as_array().unwrap().iter().map(member).collect();
    project_types("class").into_iter().map(|(name, class)| (name, members(class))).collect()
}

/// The faults of a room with one property on the map, or on one object.
fn faults_with(class: &str, [name, kind, ..]: &Member, value: &str) -> Vec<String> {
    let property = format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#);
    let inside = match class {
        "room" => format!("<properties>{property}</properties>"),
        _ => format!(
            r#"<objectgroup><object type="{class}" x="8" y="8"><properties>{property}
            <property name="text" value="Hello."/></properties></object></objectgroup>"#
        ),
    };
    let size = r#"width="9" height="9" tilewidth="16" tileheight="16""#;
    let room = format!(r#"<map version="1.10" orientation="orthogonal" {size}>{inside}</map>"#);
    let (files, kinds) =
        (WorldFiles([("a.tmx".to_owned(), room)].into()), tables::kinds().unwrap());
    RoomReader::new(&files, &kinds).read("a.tmx", Point::default()).unwrap().notes.faults
}

#[test]
fn the_project_has_every_class_with_its_properties_and_no_other() {
    let kinds = tables::kinds().unwrap();
    let things = kinds.iter().filter(|kind| !kind.behaviour.is_loose());
    let expected: BTreeMap<_, _> = things
        .map(|kind| (kind.name.as_str(), properties::of_a_thing(&kind.behaviour)))
        .chain(DecorKind::CLASSES.map(|(name, kind)| (name, kind.properties())))
        .chain([("line", properties::OF_A_LINE), ("room", properties::OF_A_ROOM)])
        .map(|(name, members)| (name, members.to_vec()))
        .collect();
    let classes = classes();
    let offered: BTreeMap<_, Vec<_>> = (classes.iter())
        .map(|(name, members)| (name.as_str(), members.iter().map(|it| it[0].as_str()).collect()))
        .collect();
    assert_eq!(offered, expected);
}

#[test]
fn every_default_and_every_choice_that_it_offers_loads() {
    let enums = project_types("enum");
    let values = |name: &str| enums[name]["values"].as_array().unwrap().iter().map(plain);
    for (class, members) in classes() {
        for member @ [_, _, default, choices] in &members {
            let others = (!choices.is_empty()).then(|| values(choices)).into_iter().flatten();
            for value in others.chain([default.clone()]) {
                assert_eq!(faults_with(&class, member, &value), [""; 0], "{class} {member:?}");
            }
        }
    }
    assert_eq!(faults_with("door", &classes()["door"][4], "sideways").len(), 1);
    assert!(Relic::ALL.iter().all(|relic| values("Milestone").any(|it| it == relic.name())));
}

#[test]
fn older_tiled_is_offered_the_same() {
    let get = |tag: Node, key| tag.attribute(key).unwrap_or_default().to_owned();
    let member = |tag| ["name", "type", "default", "propertytype"].map(|key| get(tag, key));
    let document = Document::parse(text_of("objecttypes.xml")).unwrap();
    let offered: BTreeMap<_, Vec<_>> = (document
        .root_element()
        .children()
        .filter(Node::is_element))
    .map(|tag| (get(tag, "name"), tag.children().filter(Node::is_element).map(member).collect()))
    .collect();
    let mut of_objects = classes();
    of_objects.remove("room");
    assert_eq!(offered, of_objects);
}

#[test]
fn the_tileset_has_every_kind_of_terrain() {
    let document = Document::parse(text_of("terrain.tsx")).unwrap();
    let tiles = document.descendants().filter(|tag| tag.has_tag_name("tile"));
    let classes: Vec<_> = tiles.filter_map(|tile| tile.attribute("type")).collect();
    assert_eq!(classes, TERRAINS.map(|(class, _)| class));
}
