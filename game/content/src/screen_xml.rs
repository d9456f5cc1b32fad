//! The `tiled` crate trusts its input: a short layer panics it, and a huge count or a compressed
//! layer makes it allocate without bound. Each file is screened here before it gets there.

use roxmltree::{Document, Node, ParsingOptions};

/// A room's limit in each direction, in tiles.
const MAX_SIDE: usize = 256;
const MAX_TILESET: usize = 4096;
const MAX_NODES: u32 = 4096;
const MAX_DEPTH: usize = 12;

pub(crate) fn screen(xml: &str) -> Result<(), String> {
    // The parser recurses once for each open tag.
    if xml.matches('<').count() > MAX_NODES as usize {
        return Err(format!("it has more than {MAX_NODES} XML tags"));
    }
    let document = Document::parse_with_options(xml, ParsingOptions::default())
        .map_err(|error| format!("it is not valid XML ({error})"))?;
    document.descendants().filter(Node::is_element).try_for_each(|node| {
        let line = || document.text_pos_at(node.range().start).row;
        screen_element(node).map_err(|problem| format!("on line {}, {problem}", line()))
    })
}

fn screen_element(node: Node) -> Result<(), String> {
    if node.ancestors().nth(MAX_DEPTH).is_some() {
        return Err(format!("tags are nested more than {MAX_DEPTH} deep"));
    }
    let refuse = |problem: &str| Err(problem.to_owned());
    match node.tag_name().name() {
        "map" if node.attribute("infinite").is_some_and(|infinite| infinite != "0") => {
            refuse("the map is infinite; untick that in its properties")
        }
        "map" => tile_count(node).map(drop),
        "group" => refuse("layers are grouped; move them out of the group"),
        "object" if node.has_attribute("template") => {
            refuse("an object uses a template; detach it")
        }
        "tileset" if !node.has_attribute("source") => {
            number(node, "tilecount", MAX_TILESET)?;
            number(node, "columns", MAX_TILESET).map(drop)
        }
        "layer" => screen_layer(node),
        _ => Ok(()),
    }
}

fn screen_layer(layer: Node) -> Result<(), String> {
    let expected = tile_count(layer)?;
    let mut all_data = layer.descendants().filter(|node| node.has_tag_name("data"));
    let (Some(data), None) = (all_data.next(), all_data.next()) else {
        return Err("a layer must have one `data` tag".to_owned());
    };
    let text = data.text().filter(|_| data.children().count() == 1).unwrap_or_default().trim();
    let found = match (data.attribute("encoding"), data.attribute("compression")) {
        (Some("csv"), None) => text.split(',').count(),
        (Some("base64"), None) => text.trim_end_matches('=').len() * 3 / 4 / size_of::<u32>(),
        _ => {
            return Err(
                "a layer is compressed or in XML; set the map's layer format to CSV".to_owned()
            );
        }
    };
    if found != expected {
        return Err(format!("a layer has {found} tiles where its size needs {expected}"));
    }
    Ok(())
}

fn tile_count(node: Node) -> Result<usize, String> {
    Ok(number(node, "width", MAX_SIDE)? * number(node, "height", MAX_SIDE)?)
}

fn number(node: Node, name: &str, most: usize) -> Result<usize, String> {
    let value = node.attribute(name).and_then(|text| text.parse().ok());
    value
        .filter(|&value| value <= most)
        .ok_or(format!("`{name}` must be a whole number up to {most}"))
}
