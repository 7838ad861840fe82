//! JSON in a link's fragment: a version, a full stop, and then the zlib stream in URL-safe base64.

use crate::format::{MAX_BYTES, parse};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fitscope_words::{Fault, fault};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde_json::Value;
use std::io::Read;

const VERSION: u32 = 1;
/// Half of what the strictest of the common browsers takes.
const MAX_LENGTH: usize = 500_000;

pub fn pack(json: &Value) -> Result<String, Fault> {
    let text = json.to_string();
    let too_long = || fault!("link-too-large-link");
    if text.len() > 20 * MAX_LENGTH {
        return Err(too_long());
    }
    let mut bytes = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::new(8)).read_to_end(&mut bytes).expect("memory can be read");
    let packed = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
    if packed.len() > MAX_LENGTH { Err(too_long()) } else { Ok(packed) }
}

pub fn unpack(packed: &str) -> Result<Value, Fault> {
    let damaged = || fault!("link-damaged-or-was");
    let (version, body) = packed.split_once('.').ok_or_else(damaged)?;
    let version: u32 = version.parse().map_err(|_| damaged())?;
    if version != VERSION {
        return Err(fault!("link-version-fitscope-opens", version, newest = VERSION));
    }
    // Mail and chat programs take the full stop or bracket after a link for part of it.
    let bytes = URL_SAFE_NO_PAD.decode(body.trim_end_matches(['.', ',', ')', '>'])).map_err(|_| damaged())?;
    let mut text = Vec::new();
    ZlibDecoder::new(&bytes[..]).take(MAX_BYTES as u64 + 1).read_to_end(&mut text).map_err(|_| damaged())?;
    if text.len() > MAX_BYTES {
        return Err(fault!("link-unpacks-more-than"));
    }
    parse(str::from_utf8(&text).map_err(|_| damaged())?)
}
