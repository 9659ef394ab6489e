//! The envelope of a code: its version, a letter for its kind, and base64url of packed bits
//! followed by a checksum.

use crate::random::mix;
use crate::text::{Error, MAX_TEXT};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

crate::text::templates! {
    DAMAGED_LINK "damaged-link"
    NEWER_LINK "newer-link"
}

/// Numbers packed from the lowest bit of each byte up.
#[derive(Default)]
pub struct Bits {
    pub bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    pub fn write(&mut self, width: usize, number: usize) {
        self.bytes.resize((self.at + width).div_ceil(8), 0);
        for bit in 0..width {
            self.bytes[self.at / 8] |= ((number >> bit & 1) as u8) << (self.at % 8);
            self.at += 1;
        }
    }

    pub fn read(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |number, bit| {
            let set = self.bytes.get(self.at / 8)? >> (self.at % 8) & 1;
            self.at += 1;
            Some(number | usize::from(set) << bit)
        })
    }
}

fn checksum(kind: u8, bytes: &[u8]) -> [u8; 3] {
    let hash = bytes.iter().fold(mix(kind.into()), |hash, &byte| mix(hash ^ u64::from(byte)));
    [0, 8, 16].map(|shift| (hash >> shift) as u8)
}

/// A kind keeps the version that brought it, so that an older page knows a newer code as such.
fn version_of(kind: u8) -> u8 {
    match kind {
        b't' => b'2',
        b'm' | b'q' => b'3',
        _ => b'1',
    }
}

/// The code for a kind and its packed bits.
pub fn seal(kind: u8, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(kind, &bytes));
    let [version, kind] = [version_of(kind), kind].map(char::from);
    format!("{version}{kind}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The kind and the packed bits of a code.
pub fn unseal(code: &str) -> Result<(u8, Bits), Error> {
    match *code.as_bytes() {
        // An opening's code is words, and has no bits.
        [b'1', b'o', b'_', ..] => Ok((b'o', Bits::default())),
        [version, kind, ref rest @ ..] if version == version_of(kind) && rest.len() <= MAX_TEXT => {
            let decoded = URL_SAFE_NO_PAD.decode(rest).unwrap_or_default();
            let bytes =
                decoded.split_last_chunk().filter(|(bytes, sum)| **sum == checksum(kind, bytes));
            intact(bytes.map(|(bytes, _)| (kind, Bits { bytes: bytes.to_vec(), at: 0 })))
        }
        [b'2'..=b'9', _, ..] => Err(NEWER_LINK.message().into()),
        _ => intact(None),
    }
}

pub fn intact<T>(read: Option<T>) -> Result<T, Error> {
    read.ok_or_else(|| DAMAGED_LINK.message().into())
}
