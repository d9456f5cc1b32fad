//! The page, from a folder or on a static host.

use crate::{TestServer, get};
use std::fs;
use tempfile::TempDir;
use wishfall_signaling::{Page, Settings};

const GAME: &str = "game.0123456789abcdef/game.wasm";

/// Holds `web`, and a secret beside it.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("web/index.html".into(), "the page"),
        (format!("web/{GAME}"), "the game"),
        (format!("web/{GAME}.gz"), "by gzip"),
        (format!("web/{GAME}.br"), "by brotli"),
        ("web/page.js".into(), "the script"),
        ("web/.env".into(), "hidden"),
        ("secret.txt".into(), "hidden"),
    ] {
        let file = folder.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

fn serve_folder() -> (TempDir, TestServer) {
    let folder = folder();
    let page = Page::Folder(folder.path().join("web"));
    (folder, TestServer::start(Settings { page, ..Settings::default() }))
}

fn header<'a>(response: &'a str, name: &str) -> Option<&'a str> {
    response.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

#[test]
fn files_are_served_compressed_typed_and_cached_under_any_prefix() {
    let (_folder, server) = serve_folder();
    for prefix in ["", "/play", "/games/wishfall", "/0123456789abcdef"] {
        let get =
            |path: &str, headers: &str| get(server.address, &format!("{prefix}/{path}"), headers);
        assert!(get("healthz", "").ends_with("ok"));
        for (path, kind, body) in [
            ("?join=AAAAAA", "text/html", "the page"),
            ("index.html", "text/html", "the page"),
            ("page.js", "text/javascript", "the script"),
        ] {
            let response = get(path, "");
            assert!(response.ends_with(body), "{response}");
            assert!(header(&response, "content-type").unwrap().starts_with(kind));
            assert_eq!(header(&response, "cache-control"), Some("no-cache"));
        }
        for (accepted, encoding, body) in [
            ("identity", None, "the game"),
            ("gzip, deflate", Some("gzip"), "by gzip"),
            ("gzip, deflate, br, zstd", Some("br"), "by brotli"),
        ] {
            let response = get(GAME, &format!("Accept-Encoding: {accepted}\r\n"));
            assert!(response.ends_with(body), "{response}");
            assert_eq!(header(&response, "content-encoding"), encoding);
            assert_eq!(header(&response, "content-type"), Some("application/wasm"));
            assert_eq!(header(&response, "vary"), Some("accept-encoding"));
            assert_eq!(header(&response, "x-content-type-options"), Some("nosniff"));
            assert!(header(&response, "cache-control").unwrap().ends_with("immutable"));
        }
    }
}

#[test]
fn nothing_hidden_missing_or_outside_the_folder_is_served_or_cached() {
    let (folder, server) = serve_folder();
    let absolute = format!("/{}/secret.txt", folder.path().display());
    let paths = "/../secret.txt /%2e%2e/secret.txt /play/..%2fsecret.txt /..%5csecret.txt /.env \
                 /metrics /game.fedcba9876543210/game.wasm";
    for path in paths.split_whitespace().chain([absolute.as_str()]) {
        let response = get(server.address, path, "");
        assert!(response.starts_with("HTTP/1.0 404"), "{path}: {response}");
        assert_eq!(header(&response, "cache-control"), Some("no-cache"));
    }
}

#[test]
fn a_missing_slash_is_added_without_leaving_the_site() {
    let (_folder, server) = serve_folder();
    for (path, target) in [
        ("/play?join=AAAAAA", "./play/?join=AAAAAA"),
        ("/games/wishfall-0.1", "./wishfall-0.1/"),
        ("//example.org", "./example.org/"),
        ("/\\example.org", "./\\example.org/"),
        ("/https:example.org", "./https:example.org/"),
    ] {
        let response = get(server.address, path, "Accept: text/html\r\n");
        assert_eq!(header(&response, "location"), Some(target), "{response}");
    }
}

#[test]
fn a_visitor_is_sent_to_the_static_host_with_this_server_named() {
    let headers = "Host: a.test\r\nX-Forwarded-Proto: https\r\nX-Forwarded-Prefix: /x\r\n";
    for (page, proxy, query) in [
        ("", "192.0.2.1/32", "?join=AAAAAA&server=http%3A%2F%2Fa.test%2Fplay%2F"),
        ("", "127.0.0.1/32", "?join=AAAAAA&server=https%3A%2F%2Fa.test%2Fx%2Fplay%2F"),
        ("?server=wss://b.test", "127.0.0.1/32", "?server=wss://b.test&join=AAAAAA"),
    ] {
        let server = TestServer::start(Settings {
            page: Page::Elsewhere(format!("https://pages.test/game/{page}").parse().unwrap()),
            trusted_proxies: vec![proxy.parse().unwrap()],
            ..Settings::default()
        });
        let response = get(server.address, "/play/?join=AAAAAA&server=c.test", headers);
        assert_eq!(
            header(&response, "location").unwrap(),
            format!("https://pages.test/game/{query}")
        );
    }
}
