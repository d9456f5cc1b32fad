//! The browser game: served from a folder, or found on a static host.

use axum::body::Body;
use axum::http::{HeaderValue, Request, StatusCode, header, request::Parts};
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};
use tower::ServiceExt;
use tower_http::services::ServeDir;
use url::{Url, form_urlencoded};

/// How deep in the folder a file may lie. Each level costs a look at the disk.
const MAX_DEPTH: usize = 8;
const HASH_DIGITS: usize = 16;

const NO_WEB_BUILD: &str = "This server has no browser build of Wishfall. Join with `wishfall join` and \
                            this link, or ask the host to use a release archive or run `cargo xtask web`.";

/// Where the browser game is.
#[derive(Clone, Default)]
pub enum Page {
    #[default]
    Missing,
    Folder(PathBuf),
    /// On a static host, to which visitors are sent.
    Elsewhere(Url),
}

/// Beside the program in a release, or one level up in a build folder.
pub fn find_web_folder() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let mut folders = program.ancestors().skip(1).take(2).map(|folder| folder.join("web"));
    folders.find(|folder| folder.join("index.html").is_file())
}

impl Page {
    pub(crate) async fn answer(&self, request: &Parts, from_proxy: bool) -> Response {
        let response = match self {
            Self::Missing => return (StatusCode::NOT_FOUND, NO_WEB_BUILD).into_response(),
            Self::Folder(folder) => file(folder, request).await,
            Self::Elsewhere(page) => redirect_to_page(page, request, from_proxy),
        };
        response
            .or_else(|| add_trailing_slash(request))
            .unwrap_or_else(|| (StatusCode::NOT_FOUND, "There is no such file.").into_response())
    }
}

/// We cannot know which part of the path is a prefix, so the longest ending that names a file wins.
async fn file(folder: &Path, request: &Parts) -> Option<Response> {
    let path = Some(request.uri.path()).filter(|path| !is_hidden(path))?;
    let path = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let starts: Vec<_> = path.rmatch_indices('/').take(MAX_DEPTH).map(|(start, _)| start).collect();
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip()
        .append_index_html_on_directories(false);

    for ending in starts.into_iter().rev().map(|start| &path[start..]) {
        let mut attempt = Request::from_parts(request.clone(), Body::empty());
        *attempt.uri_mut() = ending.parse().ok()?;
        let Ok(mut response) = files.clone().oneshot(attempt).await;
        let status = response.status();
        if status == StatusCode::NOT_FOUND {
            continue;
        }
        let headers = response.headers_mut();
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        if has_content_hash(ending) && (status.is_success() || status == StatusCode::NOT_MODIFIED) {
            let for_good = HeaderValue::from_static("public, max-age=31536000, immutable");
            headers.insert(header::CACHE_CONTROL, for_good);
        }
        return Some(response.into_response());
    }
    None
}

/// `ServeDir` keeps to its folder by itself. This also withholds the likes of `.git`.
fn is_hidden(path: &str) -> bool {
    percent_decode_str(path)
        .decode_utf8_lossy()
        .split(['/', '\\'])
        .any(|name| name.starts_with('.'))
}

fn has_content_hash(path: &str) -> bool {
    path.split(['/', '.'])
        .any(|part| part.len() == HASH_DIGITS && part.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// The page's links are relative, so `/play` has to become `/play/`. The redirect is relative too:
/// it holds behind a proxy that strips a prefix, and it cannot lead to another host.
fn add_trailing_slash(request: &Parts) -> Option<Response> {
    let path = request.uri.path();
    let name = path.rsplit('/').next().filter(|name| !name.is_empty() && !is_hidden(path))?;
    let wants_page =
        header_text(request, "accept").is_some_and(|kinds| kinds.contains("text/html"));
    let query = request.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    (wants_page || !name.contains('.'))
        .then(|| Redirect::temporary(&format!("./{name}/{query}")).into_response())
}

/// Keeps the visitor's query, and names this server unless the page's own address already does.
fn redirect_to_page(page: &Url, request: &Parts, from_proxy: bool) -> Option<Response> {
    let path = request.uri.path();
    let folder =
        Some(path.strip_suffix("index.html").unwrap_or(path)).filter(|path| path.ends_with('/'))?;
    let query = form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
    let mut target = page.clone();
    target.query_pairs_mut().extend_pairs(query.filter(|(name, _)| name != "server"));

    if !page.query_pairs().any(|(name, _)| name == "server") {
        let forwarded = |name| header_text(request, name).filter(|_| from_proxy);
        let scheme = if forwarded("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let prefix = forwarded("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
        let host = header_text(request, "host")?;
        target
            .query_pairs_mut()
            .append_pair("server", &format!("{scheme}://{host}{prefix}{folder}"));
    }
    Some(Redirect::temporary(target.as_str()).into_response())
}

fn header_text<'a>(request: &'a Parts, name: &str) -> Option<&'a str> {
    request.headers.get(name)?.to_str().ok()
}
