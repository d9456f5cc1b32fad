//! The `tiled` crate trusts its input: a huge count makes it allocate without bound, and a template
//! that names itself overflows the stack. Each file is screened here before it gets there.

use roxmltree::{Document, Node};
use std::ops::RangeInclusive;

const MAX_TILESET: i32 = 4096;
const MAX_TILESETS: usize = 8;
const MAX_TAGS: usize = 4096;
const MAX_ATTRIBUTES: usize = 128;
const MAX_DEPTH: usize = 12;

pub(crate) fn screen(xml: &str) -> Result<Document<'_>, String> {
    // The parser recurses once for each open tag, and compares each pair of attributes.
    let tags = || xml.split('<').skip(1);
    if tags().filter(|tag| !is_lone_tile(tag)).count() > MAX_TAGS {
        return Err(format!("it has more than {MAX_TAGS} XML tags"));
    }
    if tags().any(|tag| tag.matches(['"', '\'']).count() > 2 * MAX_ATTRIBUTES) {
        return Err(format!("a tag has more than {MAX_ATTRIBUTES} attributes"));
    }
    let document =
        Document::parse(xml).map_err(|error| format!("it is not valid XML ({error})"))?;
    if document.descendants().filter(|node| node.has_tag_name("tileset")).count() > MAX_TILESETS {
        return Err(format!("it has more than {MAX_TILESETS} tilesets"));
    }
    for node in document.descendants().filter(Node::is_element) {
        screen_element(node).map_err(on_line_of(node))?;
    }
    Ok(document)
}

/// A layer in Tiled's XML format has one of these for each tile. They cannot nest.
fn is_lone_tile(tag: &str) -> bool {
    let inside = tag.trim_end().strip_prefix("tile").and_then(|rest| rest.strip_suffix("/>"));
    inside.is_some_and(|inside| !inside.contains('>'))
}

fn screen_element(node: Node) -> Result<(), String> {
    let refuse = |problem: &str| Err(problem.to_owned());
    if node.ancestors().nth(MAX_DEPTH).is_some() {
        return Err(format!("tags are nested more than {MAX_DEPTH} deep"));
    }
    // `tiled` would read a prefixed name as the plain one, which has been screened instead.
    if node.attributes().any(|attribute| attribute.namespace().is_some()) {
        return refuse("an attribute has a namespace");
    }
    let is_nonzero = |name| node.attribute(name).is_some_and(|text| text.parse() != Ok(0.0));
    let is_reference = node.has_attribute("source") && !node.has_attribute("tilecount");
    match node.tag_name().name() {
        "layer" | "objectgroup" | "group" if is_nonzero("offsetx") || is_nonzero("offsety") => {
            refuse("a layer is shifted; set its offset to 0")
        }
        "object" if node.has_attribute("template") => {
            refuse("an object uses a template; detach it")
        }
        "tileset" if !is_reference => {
            number(node, "tilecount", 0..=MAX_TILESET)?;
            number(node, "columns", 0..=MAX_TILESET).map(drop)
        }
        _ => Ok(()),
    }
}

pub(crate) fn on_line_of(node: Node) -> impl Fn(String) -> String {
    move |problem| {
        format!("on line {}, {problem}", node.document().text_pos_at(node.range().start).row)
    }
}

pub(crate) fn number(node: Node, name: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    let value = node.attribute(name).and_then(|text| text.trim().parse().ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        format!("`{name}` must be a whole number from {} to {}", range.start(), range.end())
    })
}
