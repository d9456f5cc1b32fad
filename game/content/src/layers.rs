//! Reads a map's tile layers, in every format that Tiled writes.
//!
//! The `tiled` crate cannot be given these: it does not read the XML format, needs C for Zstandard,
//! inflates without a limit and panics on a short layer. It gets the rest of the map.

use crate::screen_xml::{number, on_line_of};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::{Document, Node};
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};
use wishfall_sim::Rect;

/// A room's limit in each direction, in tiles.
pub(crate) const MAX_SIDE: i32 = 256;
/// Of all the layers of a world together. A few bytes can unpack to a whole layer.
pub(crate) const MAX_LAYER_TILES: usize = 1 << 22;
const MAX_ZSTD_WINDOW: u64 = 8 << 20;
/// The top four bits say how a tile is flipped and turned, which means nothing for terrain.
const GID_BITS: u32 = u32::MAX >> 4;

/// What all the layers show together.
pub(crate) struct Painting {
    /// In tiles: the map's own size, and in an infinite map whatever is painted beyond it.
    pub extent: Rect,
    /// Row by row. Later layers paint over earlier ones, and 0 is unpainted.
    pub gids: Vec<u32>,
    /// The map without its tile layers.
    pub remainder: String,
}

/// A whole layer, or one chunk of an infinite one.
struct Patch {
    area: Rect,
    gids: Vec<u32>,
}

impl Painting {
    /// `allowance` is how many more tiles may be unpacked.
    pub fn read(document: &Document, allowance: &mut usize) -> Result<Self, String> {
        let (map, xml) = (document.root_element(), document.input_text());
        if !map.has_tag_name("map") {
            return Err("it is not a Tiled map".to_owned());
        }
        let size = area_of(map, 0, 0).map_err(on_line_of(map))?;
        let (mut patches, mut remainder, mut copied) = (Vec::new(), String::new(), 0);
        for layer in map.descendants().filter(|node| node.has_tag_name("layer")) {
            // One that lies inside another has been cut out with it.
            let Some(before) = xml.get(copied..layer.range().start) else { continue };
            remainder.push_str(before);
            copied = layer.range().end;
            patches.extend(read_layer(layer, allowance).map_err(on_line_of(layer))?);
        }
        remainder.push_str(&xml[copied..]);

        let painted = || patches.iter().flat_map(Patch::painted);
        let extent = painted().fold(size, |extent, (column, row, _)| {
            extent.joined(Rect { left: column, top: row, right: column + 1, bottom: row + 1 })
        });
        if extent != size && map.attribute("infinite") != Some("1") {
            return Err("a layer is painted outside the map".to_owned());
        }
        let (columns, rows) = (extent.width(), extent.height());
        if columns.max(rows) > MAX_SIDE {
            return Err(format!(
                "from tile 0, 0 to what is painted it spans {columns} by {rows} tiles, and the most is {MAX_SIDE} by {MAX_SIDE}"
            ));
        }
        let mut gids = vec![0; (columns * rows) as usize];
        for (column, row, gid) in painted() {
            gids[((row - extent.top) * columns + column - extent.left) as usize] = gid;
        }
        Ok(Self { extent, gids, remainder })
    }
}

impl Patch {
    fn painted(&self) -> impl Iterator<Item = (i32, i32, u32)> {
        let (Rect { left, top, .. }, columns) = (self.area, self.area.width());
        let place = move |(index, gid): (i32, &u32)| {
            (left + index % columns, top + index / columns, gid & GID_BITS)
        };
        (0..).zip(&self.gids).map(place).filter(|&(.., gid)| gid != 0)
    }
}

fn read_layer(layer: Node, allowance: &mut usize) -> Result<Vec<Patch>, String> {
    let data = children(layer, "data").next().ok_or("a layer has no `data` tag")?;
    let mut read = |holder, area: Rect| {
        let expected = (area.width() * area.height()) as usize;
        *allowance = allowance.checked_sub(expected).ok_or_else(|| {
            format!("the world's layers come to more than {MAX_LAYER_TILES} tiles")
        })?;
        let gids = decode(data, holder, expected)?;
        match gids.len() {
            found if found == expected => Ok(Patch { area, gids }),
            found if found > expected => {
                Err(format!("a layer has more than the {expected} tiles that its size needs"))
            }
            found => Err(format!("a layer has {found} tiles where its size needs {expected}")),
        }
    };
    if layer.document().root_element().attribute("infinite") != Some("1") {
        return Ok(vec![read(data, area_of(layer, 0, 0)?)?]);
    }
    if children(data, "tile").next().is_some() || !text_of(data).trim().is_empty() {
        return Err("the map is infinite, but a layer is not in chunks".to_owned());
    }
    let read_chunk = |chunk| {
        let [left, top] = ["x", "y"].map(|name| number(chunk, name, -(1 << 20)..=1 << 20));
        read(chunk, area_of(chunk, left?, top?)?)
    };
    children(data, "chunk").map(read_chunk).collect()
}

/// Stops one tile past `expected`, which is enough to tell that there are too many.
fn decode(data: Node, holder: Node, expected: usize) -> Result<Vec<u32>, String> {
    let gid = |text: &str| {
        let text = text.trim();
        text.parse().map_err(|_| format!("a layer has `{text:.20}` where a tile's number belongs"))
    };
    let text = text_of(holder);
    match data.attribute("encoding") {
        None => {
            let tiles = children(holder, "tile").take(expected + 1);
            tiles.map(|tile| tile.attribute("gid").map_or(Ok(0), gid)).collect()
        }
        Some("csv") => text.trim().split_terminator(',').take(expected + 1).map(gid).collect(),
        Some("base64") => {
            let packed = BASE64_STANDARD.decode(text.replace(char::is_whitespace, ""));
            let packed = packed.map_err(|error| format!("a layer is not Base64 ({error})"))?;
            let bytes = unpack(&packed, data.attribute("compression"), (expected + 1) * 4)
                .map_err(|error| format!("a layer cannot be unpacked ({error})"))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Some(other) => Err(format!("`{other:.20}` is not a layer encoding; save it as CSV")),
    }
}

fn unpack(packed: &[u8], compression: Option<&str>, limit: usize) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match compression.unwrap_or_default() {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, MAX_ZSTD_WINDOW)
                .map_err(|_| io::Error::other("it is not Zstandard as Tiled writes it"))?,
        ),
        other => return Err(io::Error::other(format!("`{other:.20}` is not gzip, zlib or zstd"))),
    };
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn area_of(node: Node, left: i32, top: i32) -> Result<Rect, String> {
    let [columns, rows] = ["width", "height"].map(|name| number(node, name, 1..=MAX_SIDE));
    Ok(Rect { left, top, right: left + columns?, bottom: top + rows? })
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn text_of(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}
