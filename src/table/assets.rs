//! The style sheets, the scripts and the guide's pictures, which are compiled in.

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::App;

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Assets;

#[derive(rust_embed::Embed)]
#[folder = "docs/guide/pictures/"]
struct Pictures;

pub fn routes() -> Router<App> {
    Router::new().route("/web/{*path}", get(asset::<Assets>)).route("/help/pictures/{path}", get(asset::<Pictures>))
}

/// A browser keeps each file, but asks whether it has changed, since a newer ramjam serves another at the same address.
async fn asset<Folder: rust_embed::Embed>(
    Path(path): Path<String>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    let file = Folder::get(&path).ok_or(StatusCode::NOT_FOUND)?;
    let hash: String = file.metadata.sha256_hash()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let kept = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    // The tag is weak because it stands for the file whether or not it is compressed.
    let caching = [(header::ETAG, format!("W/\"{hash}\"")), (header::CACHE_CONTROL, "no-cache".into())];
    Ok(if kept.contains(&hash) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, [(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response()
    })
}
