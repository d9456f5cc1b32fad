//! `cargo xtask web` also checks that the real game unpacks to itself.

#![cfg(not(target_arch = "wasm32"))]

use wishfall_packing::{Unpacker, pack};

/// Two locals; a block with a constant, a load, a table of branches, a float and a copy; a call.
const FUNCTION: &[u8] = &[
    1, 2, 0x7f, 0x02, 0x40, 0x41, 0x80, 0x01, 0x28, 2, 0x0b, 0x0e, 1, 0, 0, 0x43, 0x0b, 0xff, 0x80,
    0x0b, 0xfc, 10, 0, 0, 0x0b, 0x10, 0, 0x0b,
];

fn module(function: &[u8], data: &[u8]) -> Vec<u8> {
    let length = function.len() as u8;
    [b"\0asm\x01\0\0\0", &[10, length + 2, 1, length][..], function, data].concat()
}

fn picture(width: u32, height: u32, colours: u32, pixel: impl FnMut(u32) -> u8) -> Vec<u8> {
    let palette = (0..colours).map(|index| index * 0x0001_0203);
    let words = [width, height, colours].into_iter().chain(palette).flat_map(u32::to_le_bytes);
    let pixels = (0..width * height * if colours == 0 { 4 } else { 1 }).map(pixel);
    b"text\x89pixels\n".iter().copied().chain(words).chain(pixels).collect()
}

fn game() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let pictures = [
        picture(1, 1, 1, |_| 0),
        picture(40, 30, 5, |nth| (nth / 7 % 5) as u8),
        picture(9, 20, 256, |_| random.u8(..)),
        picture(12, 5, 0, |_| random.u8(..)),
    ];
    module(FUNCTION, &pictures.concat())
}

fn unpack(packed: &[u8], chunk_bytes: usize) -> Option<Vec<u8>> {
    let mut unpacker = Unpacker::default();
    packed.chunks(chunk_bytes).try_for_each(|chunk| unpacker.push(chunk))?;
    unpacker.finish()
}

#[test]
fn a_game_unpacks_to_itself_however_it_arrives() {
    let packed = pack(&game()).unwrap();
    for chunk_bytes in [1, 100, packed.len()] {
        assert_eq!(unpack(&packed, chunk_bytes), Some(game()));
    }
}

#[test]
fn a_picture_costs_little_more_than_what_is_new_in_it() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = picture(64, 64, 16, |_| random.u8(..16));
    let size = |data: &[u8]| pack(&module(FUNCTION, data)).unwrap().len();
    let once = size(&noise) - size(&[]);
    assert!(once < 64 * 64 * 6 / 10, "{once}");
    assert!(size(&noise.repeat(2)) - size(&noise) < once / 10);
}

#[test]
fn a_download_that_is_cut_short_too_long_or_a_web_page_is_refused() {
    let packed = pack(&game()).unwrap();
    let too_long = [&packed[..], &[0]].concat();
    let (most, half) = (&packed[..packed.len() - 1], &packed[..packed.len() / 2]);
    for damaged in [most, half, &[], &too_long, b"<!doctype html>", &[0; 64]] {
        assert_eq!(unpack(damaged, 100), None);
    }
}

#[test]
fn what_would_not_survive_is_not_packed() {
    const VECTOR_INSTRUCTION: u8 = 0xfd;
    assert_eq!(pack(b"not wasm"), None);
    assert_eq!(pack(&module(&[0, VECTOR_INSTRUCTION, 0x0b], &[])), None);
    assert_eq!(pack(&module(FUNCTION, &picture(2, 2, 3, |_| 3))), None);
}
