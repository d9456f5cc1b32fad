use super::*;
use image::ImageOutputFormat;
use tempfile::TempDir;

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageOutputFormat::Png).unwrap();
    bytes.into_inner()
}

fn coin() -> DynamicImage {
    Folder::Sprites.original("coin").into()
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

fn assert_refused(file: &str, bytes: &[u8], cause: &str) {
    let root = folder_with(&[(&format!("sprites/{file}"), bytes)]);
    let sentence = read_skin(root.path()).unwrap_err();
    assert!(sentence.contains(file) && sentence.contains(cause), "{sentence}");
}

#[test]
fn pictures_of_both_folders_are_found_in_any_letter_case() {
    let vines = Folder::Scenery.original("vines");
    let root = folder_with(&[
        ("Sprites/COIN.Png", &png(coin().fliph())),
        ("scenery/vines.png", &png(vines.clone())),
        ("scenery/.DS_Store", b""),
        ("scenery/Thumbs.db", b""),
        ("Sprites/actors.toml", b""),
    ]);
    let skin = read_skin(root.path()).unwrap();
    assert_eq!(skin[&(Folder::Sprites, "coin")], coin().fliph().into_rgba8());
    assert_eq!(skin[&(Folder::Scenery, "vines")], vines);
}

#[test]
fn any_ordinary_colour_type_is_read() {
    let (grey, deep) = (coin().into_luma8().into(), coin().into_rgba16().into());
    for picture in [grey, deep, coin().grayscale(), coin().into_rgb8().into()] {
        let kind = DynamicImage::color(&picture);
        let root = folder_with(&[("sprites/coin.png", &png(picture))]);
        assert!(read_skin(root.path()).is_ok(), "{kind:?}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let whole = png(coin());
    assert_refused("con.png", &whole, "not a picture of the game");
    assert_refused("coin.jpg", &whole, "not a picture of the game");
    assert_refused("coin.png", b"", "not a PNG");
    assert_refused("coin.png", &whole[..whole.len() / 2], "damaged");
    assert_refused("coin.png", &vec![0; MOST_BYTES as usize + 1], "over 4 MiB");
}

#[test]
fn the_size_is_checked_before_the_pixels_are_read() {
    let large = png(RgbaImage::new(900, 700));
    assert_refused("coin.png", &large[..large.len() / 2], "is 900x700 pixels");
}

#[test]
fn a_folder_that_is_missing_or_has_no_pictures_is_refused() {
    let root = folder_with(&[("coin.png", &png(coin()))]);
    assert!(read_skin(root.path()).unwrap_err().contains("has no pictures"));
    assert!(read_skin(&root.path().join("gone")).unwrap_err().contains("cannot be opened"));
}

#[test]
fn a_folder_in_place_of_a_picture_is_refused() {
    let root = folder_with(&[("sprites/coin.png/inner", b"")]);
    assert!(read_skin(root.path()).unwrap_err().contains("not an ordinary file"));
}
