//! A record's bytes as text, in the encoding that it names or the user picks.

use super::messages;
use crate::text::{Error, choice::excerpt};
use encoding_rs::{Encoding, UTF_8};

/// Windows programs write these names, which the web's list of labels lacks.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

pub fn by_name(name: &str) -> Result<&'static Encoding, Error> {
    let page = CODE_PAGES.iter().find(|(page, _)| page.eq_ignore_ascii_case(name.trim()));
    Encoding::for_label_no_replacement(page.map_or(name, |(_, label)| label).as_bytes())
        .ok_or_else(|| messages::UNKNOWN_ENCODING.with("found", excerpt(name)).into())
}

/// What SGF's `CA` names.
fn named_in(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_name = |four: &[u8]| !four[0].is_ascii_alphabetic() && four[1..] == *b"CA[";
    let value = &bytes[bytes.windows(4).position(is_name)? + 4..];
    let name = &value[..value.iter().take(40).position(|&byte| byte == b']')?];
    // A name that could be read as ASCII is not in UTF-16, whatever it says.
    Some(by_name(str::from_utf8(name).ok()?).ok()?.output_encoding())
}

/// The text, its encoding, and whether any bytes did not fit that. A byte-order mark comes before
/// the user's choice, and that before the file's own word.
pub fn decode(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> (String, &'static Encoding, bool) {
    let (text, used, is_garbled) =
        chosen.or_else(|| named_in(bytes)).unwrap_or(UTF_8).decode(bytes);
    // UTF-16 without its mark is ASCII and zeros.
    (text.replace('\0', ""), used, is_garbled)
}
